format: 1
system: cypher

descriptors:
  - {name: Appealing, pools: [intellect], skills: [Charm, Recognizing Motive]}
  - {name: Bookish, pools: [intellect], skills: [History, Philosophy, Psychology], similar: true}
  - {name: Brash, pools: [speed], skills: [Hacking, Initiative]}
  - {name: Calm, pools: [intellect], skills: [Charm, Skilled Trade]}
  - {name: Cautious, pools: [speed], skills: [Gathering Information, Perception]}
  - {name: Chaotic, pools: [speed], skills: [Initiative, Performance]}
  - {name: Charming, pools: [intellect], skills: [Charm, Deception, Persuasion]}
  - {name: Clever, pools: [intellect], skills: [Deception, Recognizing Motive]}
  - {name: Compassionate, pools: [intellect], skills: [Animal Care, Healing]}
  - {name: Creative, pools: [intellect], skills: [Performance, Publishing]}
  - {name: Empathic, pools: [intellect], skills: [Gathering Information, Recognizing Motive]}
  - {name: Fast, pools: [speed], skills: [Deception, Initiative]}
  - {name: Gloomy, pools: [speed, might], skills: [History, Recognizing Motive]}
  - {name: Graceful, pools: [speed], skills: [Gymnastics, Initiative]}
  - {name: Guarded, pools: [intellect], skills: [Deception, Disguise]}
  - {name: Honorable, pools: [might], skills: [Charm, Philosophy]}
  - {name: Inquisitive, pools: [intellect], skills: [Gathering Information, Identifying]}
  - {name: Intelligent, pools: [intellect], skills: [Chemistry, Engineering, Mathematics], similar: true}
  - {name: Intuitive, pools: [intellect], skills: [Psychology, Recognizing Motive]}
  - {name: Jovial, pools: [intellect], skills: [Charm, Performance]}
  - {name: Kind, pools: [intellect], skills: [Charm, Healing]}
  - {name: Mechanical, pools: [intellect], skills: [Engineering, Heavy Equipment Operation, Systems Operation]}
  - {name: Mysterious, pools: [intellect, speed], skills: [Deception, Stealth]}
  - {name: Mystical, pools: [intellect], skills: [Magic Lore, Psychic Lore, Religious Lore]}
  - {name: Perceptive, pools: [intellect], skills: [Perception, Recognizing Motive]}
  - {name: Resilient, pools: [might], skills: [Athletics, Escaping]}
  - {name: Rugged, pools: [might], skills: [Animal Care, Outdoor Survival]}
  - {name: Skeptical, pools: [intellect], skills: [Identifying, Recognizing Motive]}
  - {name: Stealthy, pools: [speed], skills: [Pickpocketing, Stealth]}
  - {name: Strong, pools: [might], skills: [Athletics, Intimidation]}
  - {name: Strong-Willed, pools: [intellect], skills: [Charm, Intimidation]}
  - {name: Tough, pools: [might], skills: [Athletics, Outdoor Survival]}
  - {name: Virtuous, pools: [might], skills: [Philosophy, Religious Lore]}

types:
  - name: Barbarian
    text: A fierce fighter from the wilds.
    genres: [Dungeon Fantasy, Swords & Sorcery]
    effects: [{target: minor wounds, add: 3}, &sturdy {target: moderate wounds, add: 1}, {target: might, add: 3}, {target: speed, add: 1}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Frenzy, Wilderness Survival, Wounded Fury]
    bundle: [Greatsword, Chainmail, Backpack, Bedroll, Rope, Crowbar, Wineskin, Three torches, Food for three days, Tinderbox]
  - name: Monk
    text: Fights with hands and feet.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    abilities: [Flurry, Nimble, No Need for Weapons]
    bundle: [Backpack, Bedroll, Rope, Meditation mat, Three torches, Food for three days, Tinderbox]
    funds: {expensive: 1}
  - name: Wizard
    text: A scholar of magic.
    genres: [Epic Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    free_weapons: 1
    abilities: [Lightning Bolt, Prepare Spell, Wizard's Cunning]
    bundle: [Quarterstaff, Spellbook with pen and ink, Backpack, Bedroll, Rope, Ten matches, Pipe and tobacco, Three torches, Food for three days, Tinderbox]
  - name: Android
    text: A person who was built.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: speed, add: 1}, {target: intellect, add: 2}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Built to Hack, Flex Skill, Machine Not Flesh]
    bundle: [
      Heavy Blaster Pistol, Five energy packs, Spray-On Impact Armor, Smart device, Backpack, Binoculars, Crowbar,
      Digital intoxicant, Light Tools, Everlight, Eyeshades]
  - name: Scoundrel
    text: Gets by on charm and quick fingers.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 2}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Desperate Defense, Fast Talk, Hand to Eye]
    bundle: [
      Medium Blaster, Energy pack, False ID, Interface module, Smart device, Backpack, Breather, Environmental tent,
      Vacuum suit, Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Tech
    text: Can build or mend anything.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Always Tinkering, Craft Device, Cypher Use]
    bundle: [
      Medium Blaster, Energy pack, Device-building tools, Smart device, Backpack, Breather, Bolt cutter, Environmental tent,
      Vacuum suit, First aid kit, Everlight, Food for two days, Toiletry kit, Eyeshades]

foci:
  - {name: Employs Magnetism, text: Senses and moves metal., genres: [Space Opera, Superheroes], tier_1: [Craft Metal, Move Metal, Sense Metal]}
  - name: Fights Dirty
    text: Wins by any means.
    genres: &anywhere [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Dirty Trick, Go for the Eyes, Scratching and Kicking]
  - {name: Fights Unarmed, text: Makes the body a weapon., genres: *anywhere, tier_1: [Body as a Tool, Brawler, No Need for Weapons, Resilience]}
  - {name: Masters Telekinesis, text: Moves things by thought., genres: &wondrous [Dungeon Fantasy, Space Opera, Superheroes], tier_1: [Push, Steady Hand, Telekinesis]}
  - {name: Rides the Lightning, text: Commands electricity., genres: *wondrous, tier_1: [Control Electric Device, Lightning Hand, Thunder Crash]}
  - name: Talks to Machines
    text: Befriends whatever is powered.
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Charm Machine, Control Electric Device, Friend to Intelligent Machines]
