package cypher

import (
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/stage"
)

func readNPC(r *reader) game.Deed {
	m, count, friendly := encounter.Member{Name: r.Text("the NPC's name", "level")}, 1, false
	r.Need("level")
	npc := character.NPC{Level: r.Number("the level", 1, character.MaxLevel)}
	var leader *fight.Combatant
	r.Clauses(append(stage.Arrival(r.Line, &m, &count), r.Count("health", &npc.Health, character.MaxPoints), r.Count("armor", &npc.Armor, character.MaxPoints),
		line.Clause{Keyword: "wound", Read: func() { npc.Wound = r.severity() }},
		line.Clause{Keyword: "except", Repeats: true, Read: func() { npc = npc.With(r.exception()) }},
		line.Clause{Keyword: "following", Read: func() { leader = r.who() }},
		line.Flag("friendly", &friendly))...)
	return func() error {
		if leader != nil && leader.PC == nil {
			return game.Refuse("Followers", "only a player character has followers")
		}
		m.Foe = !friendly && (leader == nil || leader.Foe)
		return r.admit(m, npc, count, leader)
	}
}

func (r *reader) exception() (what string, level int) {
	what = line.Word(r.Line, "exception", character.Exceptions(r.g.Catalog)...)
	return what, r.Number("its level", 0, character.MaxLevel)
}

func readFoe(r *reader) game.Deed {
	name, count := line.Entry(r.Line, &r.g.Catalog.Foes), 1
	m := encounter.Member{Name: name, Foe: true}
	r.Clauses(stage.Arrival(r.Line, &m, &count)...)
	return func() error {
		npc, err := character.ReadNPC(r.g.Catalog, r.g.Catalog.Foes.Must(name).Sheet)
		if err != nil {
			return err
		}
		return r.admit(m, npc, count, nil)
	}
}

func (r *reader) admit(m encounter.Member, npc character.NPC, count int, leader *fight.Combatant) error {
	return r.g.AdmitCopies(r.cmd, m, count, func(m encounter.Member) error {
		err := r.g.EnterNPC(m, npc, r.cmd.Seq)
		if err == nil && leader != nil {
			leader.Lead(r.g.Combatants[len(r.g.Combatants)-1])
		}
		return err
	}, r.g.join)
}
