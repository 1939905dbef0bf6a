format: 1
system: cypher

types:
  - name: Crimefighter
    text: A masked detective with gadgets.
    rank: 1
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, &sturdy {target: moderate wounds, add: 1}, {target: might, add: 2}, {target: speed, add: 3}, {target: intellect, add: 5}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    abilities: [Always Tinkering, Sleuthing, Super Combatant, Superheroics]
  - name: Vigilante
    text: Hunts wrongdoers from the dark.
    rank: 1
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 5}, {target: speed, add: 3}, {target: intellect, add: 2}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    abilities: [Nimble, Sneak Attack, Super Combatant, Superheroics]
  - name: Enhanced Hero
    text: Stronger and faster than any athlete.
    rank: 2
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 6}, {target: speed, add: 6}, {target: intellect, add: 2}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    abilities: [No Need for Weapons, Press Advantage, Successive Attack, Superheroics]
  - name: Powerstar
    text: Relies on powers before fists.
    rank: 2
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 4}, {target: speed, add: 4}, {target: intellect, add: 6}]
    armor: [light, medium, heavy]
    abilities: [Enhanced Energy, Power Prowess, Superheroics, Wider Use]
  - name: Superhuman
    text: Beyond human in body and mind.
    rank: 3
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 6}, {target: speed, add: 6}, {target: intellect, add: 6}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    abilities: [Inspiring Suggestion, Push on Through, Successive Attack, Super Combatant, Superheroics]
  - name: Powerhouse
    text: Among the mightiest alive.
    rank: 4
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 8}, {target: speed, add: 8}, {target: intellect, add: 8}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    abilities: [Always Mighty, Enhanced Energy, Push on Through, Super Combatant, Superheroics]
  - name: Living God
    text: A legend that walks the world.
    rank: 5
    genres: [Superheroes]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 10}, {target: speed, add: 10}, {target: intellect, add: 10}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    abilities: [Hover, Push on Through, Second Focus, Super Combatant, Superheroics]
