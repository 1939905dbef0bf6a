import { Armchair, ChevronRight, UserPlus } from "lucide-preact";
import { api, call, type Schema } from "./client";
import { memory } from "./memory";
import { Face } from "./table/Face";
import { Caption } from "./ui/Caption";
import { useAction, useLoad } from "./ui/hooks";
import { Problem } from "./ui/Problem";
import { Welcome } from "./ui/Welcome";

/** What the join link opens: the characters that can be taken. */
export function Lobby({ campaign }: { campaign: Schema<"Listing"> }) {
  const params = { path: { campaign: campaign.id } };
  const seat = memory.get(`seat:${campaign.id}`);
  const join = useAction(async (body: Schema<"Joining">) => {
    const ticket = await call(() => api.POST("/api/v1/campaigns/{campaign}/seats", { params, body }), 0);
    memory.set(`seat:${campaign.id}`, ticket.secret);
    location.hash = ticket.secret;
  });
  const vacancies = useLoad(
    () => call(() => api.GET("/api/v1/campaigns/{campaign}/vacancies", { params })),
    [join.error],
  );
  const held = useLoad(() => call(() => api.GET("/api/v1/campaigns/{campaign}/held", { params })), [join.error]);

  return (
    <Welcome title={campaign.name} lead={`${campaign.game.title}. Who are you playing?`}>
      <Problem error={join.error ?? vacancies.error} />
      {seat && (
        <a class="entrance" data-suggested="true" href={`#${seat}`}>
          <Armchair />
          <Caption title="Back to my seat" detail="You have played here on this device." />
          <ChevronRight />
        </a>
      )}
      {vacancies.data?.map((vacancy) => (
        <button
          key={vacancy.id}
          type="button"
          class="entrance"
          disabled={join.busy}
          onClick={() => join.run({ character: vacancy.id })}
        >
          <Face card={vacancy} campaign={campaign.id} />
          <Caption title={vacancy.name} detail={vacancy.subtitle} />
          <ChevronRight />
        </button>
      ))}
      <button type="button" class="entrance" disabled={join.busy} onClick={() => join.run({})}>
        <UserPlus />
        <Caption title="Someone new" detail="Build a character, or bring a file." />
        <ChevronRight />
      </button>
      {Boolean(held.data?.length) && (
        <details>
          <summary>I have a seat, but not its link</summary>
          <div class="stack">
            {held.data?.map(({ id, name, portrait }) => (
              <button
                key={id}
                type="button"
                class="entrance"
                disabled={join.busy}
                onClick={() => join.run({ character: id, returning: true })}
              >
                <Face card={{ name, portrait }} campaign={campaign.id} />
                <Caption title={`I play ${name}`} detail="Ask the GM to hand the seat back." />
                <ChevronRight />
              </button>
            ))}
          </div>
        </details>
      )}
    </Welcome>
  );
}
