package table

// TableOf returns the only table that a secret could open, or nil. It takes no table's lock, so wrong
// secrets hold up no game.
func (h *Hall) TableOf(secret string) *Table {
	id := h.store.CampaignOf(secret)
	return h.Find(func(t *Table) bool { return t.ID == id })
}
