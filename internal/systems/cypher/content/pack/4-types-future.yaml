format: 1
system: cypher

types:
  - name: Diplomat
    text: Knows whom to call and what to say.
    genres: [Hard Science Fiction, Space Opera]
    effects: [{target: minor wounds, add: 2}, &sturdy {target: moderate wounds, add: 1}, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    abilities: [Connected, Fast Talk, Inspiring Suggestion]
    bundle: [Briefcase, Surelock, Fine clothing, Smart device, Breather, Environmental tent, Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Engineer
    text: Keeps the machines running.
    genres: [Hard Science Fiction]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light, medium, heavy]
    abilities: [Connected Knowledge, Expert Engineer, Modify Device]
    bundle: [
      Engineering tools, Backpack, Smart device, Breather, Environmental tent, Bolt cutter, Everlight, Food for two days, Toiletry kit,
      Eyeshades]
  - name: Medic
    text: Keeps the crew alive.
    genres: [Hard Science Fiction, Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light, medium, heavy]
    abilities: [Bad Medicine, Expert Doctor, Prepared Medic]
    bundle: [
      Medical field kit, Armored Bodysuit, Smart device, Breather, Environmental tent, Vacuum suit, Everlight, Food for two days,
      Toiletry kit, Eyeshades]
  - name: Noble
    text: Has rank, wealth and a retainer.
    genres: [Hard Science Fiction, Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: speed, add: 1}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Exorbitant Reach, Noble Bearing, Retainer]
    bundle: [
      Medium Blaster, Energy pack, Spray-On Impact Armor, Smart device, Backpack, Breather, Environmental tent, Vacuum suit, Auton,
      Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Operative
    text: Works under a false name.
    genres: [Hard Science Fiction]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 2}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Escape, Sneak Attack, Spin Identity]
    bundle: [
      Monomolecular Blade, Spray-On Impact Armor, Disguise kit, Smart device, Backpack, Breather, Environmental tent, Vacuum suit,
      Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Pilot
    text: Flies anything, anywhere.
    genres: [Hard Science Fiction]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Born to Pilot, Expert Space Pilot, Piloting Flourish]
    bundle: [
      Vacuum Pistol, Fifty bullets, Spray-On Impact Armor, Smart device, Backpack, Breather, Environmental tent, Vacuum suit, First aid kit,
      Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Soldier
    text: A trained fighter with implants.
    genres: [Hard Science Fiction, Space Opera]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Combat Enhancement, Expert Combatant, Push Implant]
    bundle: [
      Vacuum Assault Rifle, Fifty bullets, Armored Bodysuit, Smart device, Backpack, Breather, Environmental tent, Vacuum suit, Handcuffs,
      Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Android
    text: A person who was built.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: speed, add: 1}, {target: intellect, add: 2}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Built to Hack, Flex Skill, Machine Not Flesh]
    bundle: [
      Heavy Blaster Pistol, Five energy packs, Spray-On Impact Armor, Smart device, Backpack, Binoculars, Crowbar, Digital intoxicant,
      Light Tools, Everlight, Eyeshades]
  - name: Psion
    text: Reads minds and breaks them.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: intellect, add: 4}]
    weapons: [medium]
    abilities: [Mind Reading, Onslaught, Psychic Veil]
    bundle: [
      Carryall, Space-fit serum, Smart device, Backpack, Breather, Environmental tent, Vacuum suit, Everlight, Food for two days,
      Toiletry kit, Eyeshades]
  - name: Scoundrel
    text: Gets by on charm and quick fingers.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 2}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Desperate Defense, Fast Talk, Hand to Eye]
    bundle: [
      Medium Blaster, Energy pack, False ID, Interface module, Smart device, Backpack, Breather, Environmental tent, Vacuum suit, Everlight,
      Food for two days, Toiletry kit, Eyeshades]
  - name: Starpilot
    text: Pushes a ship past its limits.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 2}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Audacious Blast, Cypher Use, Redline Maneuver]
    bundle: [
      Medium Blaster, Energy pack, Impact Cloak, Smart device, Backpack, Breather, Environmental tent, Auton, Everlight, Food for two days,
      Toiletry kit, Eyeshades]
  - name: Tech
    text: Can build or mend anything.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Always Tinkering, Craft Device, Cypher Use]
    bundle: [
      Medium Blaster, Energy pack, Device-building tools, Smart device, Backpack, Breather, Bolt cutter, Environmental tent, Vacuum suit,
      First aid kit, Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Trader
    text: Turns talk into profit.
    genres: [Space Opera]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Fast Talk, A Smile and a Word, Smooth Operator]
    bundle: [
      Medium Blaster, Energy pack, Apex Edge Knife, Armored Bodysuit, Smart device, Backpack, Breather, Environmental tent, Vacuum suit,
      Everlight, Food for two days, Toiletry kit, Eyeshades]
  - name: Dealer
    text: Barters, and is ready when it goes wrong.
    genres: [Postapocalypse]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 2}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Fast Talk, Sneak Attack, When the Deal Bombs]
    bundle: [
      Medium Handgun, Trade goods, Handaxe, Backpack, Sleeping bag, Binoculars, Fishing rod and tackle, Cast-iron pot, Book of matches,
      Two candles, Claw hammer, Rusted Knife]
  - name: Heavy
    text: The muscle of the wasteland.
    genres: [Postapocalypse]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Combat Prowess, Desperate Feat, Expert Combatant]
    bundle: [
      Heavy Handgun, Machete, Kevlar Vest, Backpack, Sleeping bag, Gas mask, Rope, Teakettle, Book of matches, Two candles, Claw hammer,
      Rusted Knife]
  - name: Survivor
    text: Scavenges, endures and escapes.
    genres: [Postapocalypse]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 1}, {target: speed, add: 2}, {target: intellect, add: 1}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Despite My Wounds, Enhanced Scavenging, Get Out]
    bundle: [
      Rifle, Crank flashlight, Backpack, Sleeping bag, Bolt cutter, First aid kit, Water filter straw, Cast-iron frying pan, Duct tape roll,
      Book of matches, Manual hand drill, Crowbar, Rusted Knife]
  - name: Tender
    text: Looks after whoever is left.
    genres: [Postapocalypse]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: speed, add: 1}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Foil Danger, Inspiring Suggestion, Wasteland Healer]
    bundle: [
      Light Handgun, Tender's bag (healing asset; runs out on 1 in d10), Backpack, Sleeping bag, Medical handbook, Bottle of aspirin,
      Water filter straw, Water kettle, Book of matches, Three candles, Rusted Knife]
