package table

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/table/audience"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/view"
)

// An update is a command that is being worked out. Nothing has changed until it is committed.
type update struct {
	t     *Table
	dice  *commandDice
	r     Request
	entry history.Entry
	games map[game.SceneID]contract.Game
	// follow is a scene for the sender to look at afterwards, if any.
	follow *game.SceneID
	extras Extras
}

// A gameChange is what a command does to one scene's game.
type gameChange func(contract.Game, contract.Command) error

func (t *Table) begin(r Request, kind history.Kind, dice *commandDice) *update {
	entry := history.Entry{Seq: t.history.Seq() + 1, Kind: kind, Request: r.ID, Seat: r.Seat, Command: r.Line, At: time.Now().UnixMilli(), Witnesses: audience.Of()}
	return &update{t: t, dice: dice, r: r, entry: entry, games: map[game.SceneID]contract.Game{}}
}

func (t *Table) command(r Request, s *liveScene, dice game.Dice) contract.Command {
	return contract.Command{Seq: t.history.Seq() + 1, Moment: t.history.Moment(s.id), By: t.viewer(r.Seat, s), Prompt: r.Prompt, Dice: dice, Log: &game.Log{}}
}

// change does something to one scene, for whoever is in it.
func (t *Table) change(ctx context.Context, r Request, s *liveScene, dice *commandDice, do gameChange) (history.Entry, error) {
	u := t.begin(r, history.Start, dice)
	if err := u.applyOpenly(s, do); err != nil {
		return history.Entry{}, err
	}
	return u.commit(ctx)
}

// apply does something to a clone of a scene's game, and adds what comes of it.
func (u *update) apply(s *liveScene, witnesses audience.Set, do gameChange) error {
	t := u.t
	next := s.game.Clone()
	cmd := t.command(u.r, s, u.dice)
	u.dice.useIn(cmd.By, func(who game.ID) bool {
		member := memberWith(s.cast, who)
		if member.ID == game.Nobody { // it has only just come
			member = memberWith(next.Cast(), who)
		}
		return t.holder(member).RealDice
	})
	err := do(next, cmd)
	u.dice.rollsByHand = nil // the new game keeps these dice, and this closure would keep the old game in memory
	if err != nil {
		return err
	}
	cmd.Log.NoteChanges()
	next.UpdateSight(cmd.Log)
	cast := next.Cast()
	u.dice.markTyped(cmd.Log, cast)
	lines := cmd.Log.Lines
	if u.entry.Kind == history.Start && len(u.games) == 0 {
		u.entry.Kind = t.kindOf(s, next)
	}
	answersSecret := u.entry.Kind == history.SecretAnswer && !t.beganUnseen(s)
	for i := 0; answersSecret && i < len(lines); i++ {
		lines[i].Secret = lines[i].Tone != game.Turn || lines[i].Unseen
	}
	secret := history.IsSecret(lines)
	if announcer, ok := next.(contract.Announcer); ok && !secret {
		announcer.Announce()
	}
	t.address(lines, cast)
	u.tell(witnesses, lines...)

	earlier := s.game
	if u.entry.Kind == history.Setup {
		earlier = nil // even a default is stored, in case a later version has another
	}
	events, err := u.save(s.id, next, earlier)
	if err != nil {
		return err
	}
	if cmd.Log.Overridden { // outside the rules, a game can reach a state that it would not open again
		if _, err := s.game.With(s.state, events); err != nil {
			return game.Refuse("Overrides", "what would come of that cannot be saved (%v); make a correction instead", err)
		}
	}
	*cmd.Log = game.Log{} // the new game keeps its log, and has no more use for what is in it
	masks, err := t.masksAfter(s, next, cast, events, secret && (answersSecret || lines[0].Text == game.InSecret))
	u.entry.Events = append(u.entry.Events, masks...)
	return err
}

// beganUnseen reports whether a scene's latest action is secret only because the party does not see who does it. What comes of it
// in their sight is no secret.
func (t *Table) beganUnseen(s *liveScene) bool {
	return t.history.Lines(t.history.Answered(history.SecretAnswer, s.id).Entries()[:1])[0].Unseen
}

// save makes a game its scene's next, and adds the events in which it differs from the stored state.
func (u *update) save(id game.SceneID, next, earlier contract.Game) ([]state.Event, error) {
	events, err := next.Save(earlier)
	for i := range events {
		events[i].Scene = id
	}
	events = u.t.history.StateOf(id).Changes(events)
	u.entry.Events = append(u.entry.Events, events...)
	u.games[id] = next
	return events, err
}

// set adds events for the parts that the table stores itself, which no game reads.
func (u *update) set(events ...state.Event) {
	for _, event := range events {
		u.entry.Events = append(u.entry.Events, event)
		if u.games[event.Scene] == nil {
			u.games[event.Scene] = u.t.scenes[event.Scene].game
		}
	}
}

// tell adds lines for some witnesses. If the entry ends up with more witnesses than a line has, that line is addressed to its
// own.
func (u *update) tell(witnesses audience.Set, lines ...game.Line) {
	all := u.entry.Witnesses.With(witnesses)
	limit := func(lines []game.Line, to audience.Set) {
		for i := range lines {
			if l := &lines[i]; !l.Secret && l.To == nil && !slices.Equal(to, all) {
				l.To = to
			}
		}
	}
	limit(u.entry.Lines, u.entry.Witnesses)
	limit(lines, witnesses)
	u.entry.Lines = append(u.entry.Lines, lines...)
	u.entry.Witnesses = all
}

// share gives every other scene the new values of the parts that all scenes have in common.
func (u *update) share() error {
	t := u.t
	shared := slices.DeleteFunc(slices.Clone(u.entry.Events), func(e state.Event) bool { return !t.system.Shares(e.Name) || t.scenes[e.Scene] == nil })
	if len(shared) == 0 || len(u.games) == len(t.scenes) {
		return nil
	}
	var copies []state.Event
	for _, s := range t.inOrder() {
		for _, event := range shared {
			if u.games[s.id] == nil {
				event.Scene = s.id
				copies = append(copies, event)
			}
		}
	}
	games, err := t.gamesWith(copies)
	maps.Copy(u.games, games)
	u.entry.Events = append(u.entry.Events, copies...)
	u.entry.Witnesses = nil
	return err
}

// kindOf tells whether a command starts a new action, or answers a prompt of the scene's latest one. Secret actions in between
// are ignored, or players could detect them.
func (t *Table) kindOf(s *liveScene, next contract.Game) history.Kind {
	before := s.game.Prompts(game.Viewer{})
	if len(before) == 0 {
		return history.Start
	}
	after := next.Prompts(game.Viewer{})
	for _, was := range before {
		switch a := t.history.ActionAt(was.Asked, s.id); {
		case a == nil, slices.ContainsFunc(after, func(is view.Prompt) bool { return is.ID == was.ID }):
		case a == t.history.Answered(history.Answer, s.id):
			return history.Answer
		case a == t.history.Answered(history.SecretAnswer, s.id):
			return history.SecretAnswer
		}
	}
	return history.Start
}

// commit stores the entry, and only then lets anyone see it.
func (u *update) commit(ctx context.Context) (history.Entry, error) {
	t := u.t
	if u.entry.Kind == history.Start || u.entry.Kind == history.Answer {
		if err := u.share(); err != nil {
			return history.Entry{}, err
		}
	}
	entry := u.entry
	if scenes := slices.Sorted(maps.Keys(u.games)); !slices.Equal(scenes, []game.SceneID{game.FirstScene}) {
		entry.Scenes = scenes
	}
	if u.dice != nil {
		log := game.Log{Lines: entry.Lines}
		if err := u.dice.finish(&log); err != nil {
			return history.Entry{}, err
		}
		entry.Lines = log.Lines
		entry.Dice = u.dice.rolled
	}
	packs, err := t.packsAfter(entry.Events)
	if err != nil {
		return history.Entry{}, err
	}
	if err := t.checkPages(u.extras.Pages); err != nil {
		return history.Entry{}, err
	}
	ctx = context.WithoutCancel(ctx) // a sender who hangs up mid-write must not leave us unsure whether it was stored
	if t.store != nil {
		if err := t.store.Append(ctx, t.ID, entry, u.extras); err != nil {
			return history.Entry{}, &SaveError{err}
		}
	}
	t.history.Append(ctx, entry)
	t.packs = packs
	t.lastOdds = nil
	t.setGames(u.games)
	t.setPages(u.extras.Pages)
	for _, seat := range u.extras.Seats {
		t.setSeat(seat)
	}
	t.notify()
	if u.follow != nil {
		_ = t.lookAt(ctx, entry.Seat, *u.follow) // the command is done, even if the screen stays where it was
	}
	return entry, nil
}

// announce logs a line that changes nothing, and that undo leaves alone.
func (t *Table) announce(ctx context.Context, r Request, witnesses audience.Set, said game.Line) (history.Entry, error) {
	u := t.begin(r, history.Chat, nil)
	u.tell(witnesses, said)
	return u.commit(ctx)
}
