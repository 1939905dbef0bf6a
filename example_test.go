package referee_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"github.com/referee-rpg/referee"
)

var files = fstest.MapFS{
	"vex.yaml": {Data: []byte("{system: red, name: Vex, stats: {ref: 7, body: 6, will: 6}, armor: kevlar, skills: {handgun: 6}, weapons: [heavy pistol]}")},
	"alley.yaml": {Data: []byte(`
system: red
distance: 10
sides:
  crew: [{file: vex.yaml}]
  gang: [{name: Scout, combat_number: 9, max_hp: 20, armor: 4, weapons: [light melee]}]`)},
}

func alley(ctx context.Context) *referee.Table {
	table, _, err := referee.Load(ctx, files, "alley.yaml")
	if err != nil {
		log.Fatal(err)
	}
	return table
}

func Example() {
	ctx := context.Background()
	table, _, err := referee.Load(ctx, files, "alley.yaml")
	if err != nil {
		log.Fatal(err)
	}
	// Real dice follow a colon. Without one, the table rolls.
	lines, err := table.GM().Play(ctx, "Vex attack Scout with heavy pistol : 5 4 4 4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(lines[0].Text)
	fmt.Println(table.GM().Scene().Characters[1].Meters[0])
	// Output:
	// Vex hits Scout with Heavy Pistol.
	// {HP 12 20}
}

func ExampleTable_Player() {
	ctx := context.Background()
	vex, err := alley(ctx).Player(ctx, "vex")
	if err != nil {
		log.Fatal(err)
	}
	_, err = vex.Play(ctx, "Scout attack Vex with light melee")
	_, refused := errors.AsType[*referee.Refusal](err)
	fmt.Println(refused, vex.Scene().Characters[1].Meters)
	// Output: true []
}

func ExampleTable_Spectator() {
	ctx := context.Background()
	table := alley(ctx)
	if _, err := table.GM().Play(ctx, "Scout check perception dv 13 : 7"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.GM().Latest()[0].Details[0])
	fmt.Println(table.Spectator().Latest()[0].Details[0])
	// Output:
	// Scout: Combat Number 9 + d10 [7] = 16 vs DV 13
	// Scout: d10 [7] vs DV 13
}

func ExampleSeat_Odds() {
	odds, err := alley(context.Background()).GM().Odds("Vex attack Scout with heavy pistol")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f%% to hit", 100**odds.Chance)
	// Output: 80% to hit
}

func ExampleTable_Simulate() {
	ctx := context.Background()
	forecast, err := alley(ctx).Simulate(ctx, 1000, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(forecast.Wins["crew"] > forecast.Wins["gang"])
	// Output: true
}

func ExampleTable_Add() {
	ctx := context.Background()
	table, err := referee.New(ctx, "cypher")
	if err != nil {
		log.Fatal(err)
	}
	if _, err := table.Add(ctx, os.DirFS("examples"), "josie.yaml"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.GM().Scene().Characters[0].Name)
	// Output: Josie
}
