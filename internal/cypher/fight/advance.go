package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/text"
)

const advancement = "Advancement"

// priced marks an advance as free if the character is owed a free one of its kind.
func (c *Combatant) priced(advance character.Advance) character.Advance {
	advance.Free = advance.Replacing == "" && c.PC.Owed(advance.Kind) > 0
	return advance
}

// CanTake refuses a kind of advance that a player character has no room or no XP for.
func (c *Combatant) CanTake(advance character.Advance) error {
	advance = c.priced(advance)
	if err := c.PC.HasRoomFor(advance); err != nil {
		return game.Refuse(advancement, "%s", err.Error())
	}
	if advance.Bought() && c.XP < character.AdvanceXP {
		return game.Refuse(advancement, "that costs %d XP, and %s has %d", character.AdvanceXP, c.Name, c.XP)
	}
	return nil
}

func (f *Fight) canAdvance(c *Combatant, a *Action) error {
	advance := c.priced(*a.Advance)
	err := c.PC.CanAdvance(advance)
	// This is checked only for a new advance. Checking whole builds would bar stored characters whose picks are uneven.
	if err == nil && advance.Free && advance.Kind == character.FocusAbility && !advance.Anyway {
		err = c.PC.CanPickFree(advance.Ability)
	}
	if err != nil {
		return game.Refuse(advancement, "%s", err.Error())
	}
	return c.CanTake(*a.Advance)
}

func (f *Fight) advance(c *Combatant, a *Action) {
	advance := c.priced(*a.Advance)
	was := c.PC
	build := c.PC.Build
	build.Advances = append(slices.Clip(build.Advances), advance)
	f.log.Report(game.Success, game.Result{Kind: text.Advance, Actor: c.Ref(), With: advance.String()})
	f.log.Conceal(c.Secret())
	f.refit(c, build)
	if advance.Anyway {
		f.log.Show("The GM allows it.")
	}
	if advance.Bought() {
		c.XP -= character.AdvanceXP
		c.Resources = min(c.Resources+was.ResourcesPerAdvance(), character.MaxTally)
		f.log.Show("It costs %d XP, and brings %s", character.AdvanceXP, names.Count(was.ResourcesPerAdvance(), "resource point"))
		if more := c.Sum(content.CraftPoints, false).Total; more > 0 {
			c.CraftPoints = min(c.CraftPoints+more, character.MaxTally)
			f.log.Show("And %d for crafting or repairs", more)
		}
	}
	if points := c.PC.PointsLeft() - was.PointsLeft(); points > 0 {
		f.log.Show("Edit the character to place its %s", names.Count(points, "Pool point"))
	}
	if len(c.PC.Undecided()) > len(was.Undecided()) {
		f.log.Show("Edit the character to choose what it is for")
	}
	if c.PC.Tier == was.Tier {
		return
	}
	f.log.Say(game.Success, "%s reaches tier %d.", c.Name, c.PC.Tier)
	f.log.Conceal(c.Secret())
	for _, kind := range character.AdvanceKinds {
		if c.PC.Owed(kind) > 0 {
			f.log.Show("The next %s ability is free", kind)
		}
	}
	f.raiseFollowers(c)
}
