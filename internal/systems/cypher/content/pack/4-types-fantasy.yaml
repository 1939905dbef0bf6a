format: 1
system: cypher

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
  - name: Bard
    text: Lifts friends with song and sways strangers with talk.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: speed, add: 1}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Expert Interlocuter, Inspiring Performance, A Smile and a Word]
    bundle: [Rapier, Musical instrument, Shield, Backpack, Bedroll, Rope, Stage makeup kit, Three torches, Food for three days, Tinderbox]
  - name: Cleric
    text: Fights and heals in a god's name.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: speed, add: 1}, {target: intellect, add: 2}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Combat Prowess, Divine Radiance, Healing Hand]
    bundle: [
      Mace, Chainmail, Backpack, Bedroll, Rope, Bandages (ease healing four times), Book of prayers, Two torches, Food for three days,
      Tinderbox]
  - name: Druid
    text: Draws on beasts and growing things.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Beast Companion, Friend to Small Creatures, Seeds of Fury]
    bundle: [Quarterstaff, Bow, Quiver of 12 arrows, Leather Jerkin, Backpack, Bedroll, Rope, Tent, Candle, Food for three days, Tinderbox]
  - name: Fighter
    text: A drilled master of arms and armor.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 3}, {target: speed, add: 1}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Expert Combatant, Press Advantage, Successive Attack]
    bundle: [Broadsword, Chainmail, Shield, Backpack, Bedroll, Rope, Spikes and hammer, Two torches, Food for three days, Tinderbox]
  - name: Mage
    text: Studies spells and hurls them.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    free_weapons: 1
    abilities: [Blast, Mage Armor, Prepare Spell]
    bundle: [
      Dagger, Spellbook with pen and ink, Backpack, Bedroll, Rope, Ten matches, Magnifying glass, Three torches, Food for three days,
      Two oil flasks]
  - name: Monk
    text: Fights with hands and feet.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    abilities: [Flurry, Nimble, No Need for Weapons]
    bundle: [Backpack, Bedroll, Rope, Meditation mat, Three torches, Food for three days, Tinderbox]
    funds: {expensive: 1}
  - name: Necromancer
    text: Raises the dead and drains the living.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: intellect, add: 4}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Basic Necromancy, Drain Life, Tribulation]
    bundle: [Quarterstaff, Book of necrotic lore, Backpack, Bedroll, Ten incense sticks, Ten matches, Lantern, Food for three days, Three oil flasks]
  - name: Paladin
    text: A sworn and armored champion.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 3}, {target: intellect, add: 1}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Combat Prowess, Holy Succor, Sacred Smite]
    bundle: [Greatsword, Chainmail, Holy symbol or shrine, Backpack, Bedroll, Rope, Three torches, Food for three days, Tinderbox]
  - name: Ranger
    text: Tracks quarry through wild country.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 1}, {target: speed, add: 2}, {target: intellect, add: 1}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Expert Tracker, Find the Way, Quarry]
    bundle: [Broadsword, Compass, Backpack, Bedroll, Rope, Wineskin, Three torches, Food for three days, Tinderbox]
  - name: Rogue
    text: Finds the trap and strikes unseen.
    genres: [Dungeon Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 3}, {target: intellect, add: 1}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Detect Traps, Expert Sneak, Sneak Attack]
    bundle: [Dagger, Dagger, Light Tools, Backpack, Bedroll, Rope, Hand mirror, Three torches, Food for three days, Tinderbox]
  - name: Archer
    text: Wins the fight from afar.
    genres: [Swords & Sorcery, Epic Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 4}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Expert Combatant, Overwatch, Quick Draw]
    bundle: [Bow, Quiver of 24 arrows, Light Tools, Backpack, Bedroll, Rope, Tent, Hand mirror, Three torches, Food for three days, Tinderbox]
  - name: Axe Fighter
    text: Hooks shields and splits helms.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 4}]
    family: axes
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Axe Hook, Expert Combatant, Split Skull]
    bundle: [Greataxe, Handaxe, Chainmail, Backpack, Bedroll, Rope, Signal horn, Three torches, Food for three days, Tinderbox]
  - name: Knife Fighter
    text: Quick and cruel with short blades.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: speed, add: 4}]
    family: knives
    armor: [light]
    free_weapons: 1
    abilities: [Expert Combatant, Gut Ripper, Hindering Throw]
    bundle: [Dagger, Dagger, Dagger, Dagger, Dagger, Backpack, Bedroll, Rope, Knife belt, Three torches, Food for three days, Tinderbox]
  - name: Priest
    text: Serves an idol and punishes its enemies.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Cypher Use, Idol, Retribution]
    bundle: [Battleaxe, Chainmail, Shield, Backpack, Bedroll, Rope, Book of prayers, Three torches, Food for three days, Tinderbox]
  - name: Sorcerer
    text: Sees what is hidden, at a price.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: intellect, add: 4}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Cypher Use, Open Inner Eye]
    bundle: [
      Dagger, Book of lore, Backpack, Bedroll, Ten incense sticks, Ten matches, Magnifying glass, Three torches, Two oil flasks,
      Food for three days]
  - name: Sword Fighter
    text: Lives by the long blade.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    family: swords
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Combat Prowess, Expert Combatant, Swing Through]
    bundle: [Broadsword, Chainmail, Shield, Backpack, Bedroll, Rope, Crowbar, Three torches, Food for three days, Tinderbox]
  - name: Thief
    text: Light-fingered, and vicious in a corner.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 3}, {target: intellect, add: 1}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Detect Traps, Ferocious When Cornered, Sneak Attack]
    bundle: [Rapier, Light Tools, Backpack, Bedroll, Rope, Oilcan, Three torches, Food for three days, Tinderbox]
  - name: Two-Weapon Fighter
    text: Attacks with both hands.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 2
    abilities: [Dual Wield, Expert Combatant, Weapon Switch]
    bundle: [Broadsword, Saber, Dagger, Chainmail, Backpack, Bedroll, Rope, Three torches, Food for three days, Tinderbox]
  - name: Witch
    text: Brews potions and lays curses.
    genres: [Swords & Sorcery]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Brew Potion, Evil Eye, Potion Cyphers]
    bundle: [Quarterstaff, Dagger, Light Tools, Backpack, Bedroll, Book of lore, Three torches, Food for three days, Tinderbox]
  - name: Burglar
    text: Gets in, and gets away.
    genres: [Epic Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: speed, add: 2}, {target: intellect, add: 2}]
    armor: [light]
    free_weapons: 1
    abilities: [Burgle, Escape, Slip Into Shadow]
    bundle: [Dagger, Dagger, Light Tools, Backpack, Bedroll, Rope, Pipe and tobacco, Three torches, Food for three days, Tinderbox]
  - name: Noble Warrior
    text: Stands between others and harm.
    genres: [Epic Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 2}, {target: speed, add: 2}]
    weapons: [medium]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Expert Combatant, Noble Defender, Noble Sacrifice]
    bundle: [
      Broadsword, Refined clothing, Chainmail, Backpack, Bedroll, Rope, Journal with pen and ink, Three torches, Food for three days,
      Tinderbox]
  - name: Swashbuckler
    text: Fences for an audience.
    genres: [Epic Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: speed, add: 3}, {target: intellect, add: 1}]
    weapons: [medium]
    armor: [light]
    free_weapons: 1
    abilities: [Attack Flourish, Flamboyant Swordplay, Romantic Flair]
    bundle: [Rapier, Flamboyant clothing, Backpack, Bedroll, Hand mirror, Writing set, Gaming dice, Five candles, Food for three days, Tinderbox]
  - name: Warrior
    text: Fights on through any wound.
    genres: [Epic Fantasy]
    effects: [{target: minor wounds, add: 3}, *sturdy, {target: might, add: 3}, {target: speed, add: 1}]
    weapons: [medium, heavy]
    armor: [light, medium, heavy]
    free_weapons: 1
    abilities: [Combat Prowess, Despite My Wounds, Expert Combatant]
    bundle: [Broadsword, Chainmail, Shield, Backpack, Bedroll, Rope, Spikes and hammer, Three torches, Food for three days, Tinderbox]
  - name: Wizard
    text: A scholar of magic.
    genres: [Epic Fantasy]
    effects: [{target: minor wounds, add: 2}, *sturdy, {target: might, add: 1}, {target: intellect, add: 3}]
    weapons: [medium]
    free_weapons: 1
    abilities: [Lightning Bolt, Prepare Spell, Wizard's Cunning]
    bundle: [
      Quarterstaff, Spellbook with pen and ink, Backpack, Bedroll, Rope, Ten matches, Pipe and tobacco, Three torches, Food for three days,
      Tinderbox]
