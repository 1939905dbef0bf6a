package red_test

import (
	"os"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

func BenchmarkAttacksToDrop(b *testing.B) {
	g := shootingRange(b, "assault rifle", 50, 11)
	for _, mode := range []struct {
		name, words string
		dv, d6, cap int
	}{{"single", "", 15, 5, 0}, {"autofire", "autofire", 17, 2, 4}, {"leg", "aim leg", 0, 0, 0}} {
		b.Run(mode.name, func(b *testing.B) {
			for b.Loop() {
				if odds, err := oddsFor(g, asGM, "Vex attack Mark with assault rifle "+mode.words); err != nil || odds.AttacksToDrop == nil {
					b.Fatal(odds, err)
				}
			}
		})
		if mode.d6 > 0 {
			b.Run(mode.name+" by brute force", func(b *testing.B) {
				for b.Loop() {
					bruteDrop(14, mode.dv, mode.d6, mode.cap, 50, 11)
				}
			})
		}
	}
}

// BenchmarkPreviewsOfATurn is the chance, damage and injury of each of Sable's weapons and modes on each foe, with no cover to rule any out.
func BenchmarkPreviewsOfATurn(b *testing.B) {
	text, err := os.ReadFile("../../../examples/warehouse.yaml")
	if err != nil {
		b.Fatal(err)
	}
	g := gameFrom(b, string(text))
	g.Cover = nil
	var attacks []fight.Action
	for _, target := range g.Combatants {
		for _, weapon := range g.Who(1).WeaponNames() {
			for _, a := range []fight.Action{{}, {Autofire: true}, {Aim: fight.AimHead}, {Aim: fight.AimLeg}, {Aim: fight.AimHand}} {
				if a.Verb, a.Actor, a.Target, a.Weapon = fight.Attack, 1, target.ID, weapon; target.Foe && g.Can(a) == nil {
					attacks = append(attacks, a)
				}
			}
		}
	}
	b.Run("exact", func(b *testing.B) {
		for b.Loop() {
			for _, a := range attacks {
				p, err := g.Appraise(a)
				if err != nil {
					b.Fatal(err)
				}
				stake, guard := p.Stake(0), p.Habit()
				p.Chance(stake, guard)
				p.DamageOdds().Toll(stake, guard)
			}
		}
		b.ReportMetric(float64(len(attacks)), "previews")
	})
	b.Run("brute force", func(b *testing.B) {
		for b.Loop() {
			for _, a := range attacks {
				played := g.Clone().(*red.Game)
				if played.Bind(contract.Command{Dice: new(someFaces), Seq: 1}); played.Do(a) != nil {
					b.Fatal(a)
				}
				bruteForce(played, harmTo(g.Who(a.Target)))
			}
		}
	})
}
