import { api, call } from "../client";
import { useTable } from "../table/connection";
import { useLoad } from "../ui/hooks";

/** Looks words up in the campaign's content. The server puts the best matches first. */
export function useArticles(typed: string[]) {
  const { params } = useTable().connection;
  const words = typed.join(" ");
  return useLoad(async () => {
    if (!words) return [];
    return call(() => api.GET("/api/v1/campaigns/{campaign}/articles", { params: { ...params, query: { words } } }));
  }, [words]);
}
