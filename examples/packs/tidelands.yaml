# yaml-language-server: $schema=../../docs/schemas/cypher-pack.json
# Homebrew for a campaign on a tidal coast. Try: referee --packs examples/packs find tide
format: 1
system: cypher

items:
  - {name: Eel Spear, weapon: medium, price: moderate}
  - {name: Oilskin Coat, armor: light, price: moderate}
  # A correction changes the keys that it gives, and keeps the others.
  - {name: Rapier, corrects: true, price: expensive}

abilities:
  - name: Mud Legs
    text: Your dodges are eased.
    reminder: Marsh and shallow water do not slow you.
    effects: {target: ease, add: 1, when: dodge}
  - name: Breaker
    text: A wave does 4 damage, and a foe of up to level 4 cannot move for a round.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, damage: 4}
    on_hit: {until: next turn, level: 4, effects: {target: rooted, add: 1}}
  - name: Brine Skin
    text: Your blocks are eased for ten minutes.
    use: enabler
    cost: 1
    pools: might
    grants: {until: ten minutes, effects: {target: ease, add: 1, when: block}}
  - name: Read the Water
    text: You are trained in navigation.
    trains: Navigation
  - name: Undertow
    text: A current does 3 damage to everyone in an area.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: short, damage: 3, area: true}

cyphers:
  - name: Bottled Calm
    text: Clears two minor wounds.
    use: action
    heals: {clears: {minor: 2}}
    d100: {standard: [100, 100]} # takes that roll over from the built-in cypher

descriptors:
  - {name: Weathered, pools: might, skills: [Outdoor Survival, Perception]}

types:
  - name: Marsh Warden
    text: Keeps the causeways, and what lives beside them.
    genres: Dungeon Fantasy
    effects: [{target: minor wounds, add: 2}, {target: might, add: 2}, {target: speed, add: 2}]
    weapons: medium
    armor: light
    abilities: [Mud Legs, Wilderness Survival]
    bundle: [Eel Spear, Oilskin Coat, Rope]

foci:
  - name: Calls the Tide
    text: The sea answers.
    genres: Dungeon Fantasy
    tier_1: [Breaker, Brine Skin, Read the Water]
    tree:
      - {tier: 2, ability: Undertow, after: [Breaker, Brine Skin]}

foes:
  - name: Drowned Ferryman
    text: Still wants his fare.
    sheet: {level: 4, health: 14, armor: 1, wound: moderate, except: {stealth: 6}, notes: Will not leave the water.}
