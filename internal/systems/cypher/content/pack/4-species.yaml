format: 1
system: cypher

species:
  - name: Aarak
    text: On a dodge, a 1 counts as a 2, and so brings no intrusion.
    genres: &future [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    effects: {target: fixed floor, at_least: 2, when: dodge}
    reminder: A fall wounds you one severity less, and from 30 feet up you can glide a long distance.
  - name: Cyborg
    text: Trained in hacking. Melee attacks do 1 more damage, as a shock. On Might defense other than a block, a 1 counts as a 2, and so brings no intrusion.
    genres: *future
    skills: [Hacking]
    effects: [{target: damage, add: 1, when: [attack, melee]}, &hale {target: fixed floor, at_least: 2, when: [might, defense], unless: block}]
  - name: Delph
    text: Your scent is an asset on charm and deception.
    genres: *future
    effects: {target: assets, add: 1, skills: [Charm, Deception]}
    reminder: Ten minutes in one place give you an asset on stealth.
  - name: D'nec
    text: Trained in systems operation. Light ranged energy weapons do 1 more damage. Each recovery restores 1 more Intellect.
    genres: *future
    skills: [Systems Operation]
    effects: [{target: damage, add: 1, when: [ranged, light weapon, energy weapon]}, {target: intellect recovery, add: 1}]
  - name: Dragonfolk
    text: Trained in intimidation. On a block, a 1 counts as a 2, and so brings no intrusion.
    genres: &fantasy [Dungeon Fantasy, Swords & Sorcery, Superheroes]
    skills: [Intimidation]
    effects: {target: fixed floor, at_least: 2, when: block}
    reminder: That training fails on dragons and your own kind. One energy of your choice does 1 more damage.
  - name: Drakain
    text: Trained in intimidation. One more minor wound. Blades do 1 more damage.
    genres: *future
    skills: [Intimidation]
    effects: [&hardy {target: minor wounds, add: 1}, {target: damage, add: 1, when: bladed}]
    reminder: That training fails on your own kind.
  - name: Dwarf
    text: Recoveries restore 1 more point. Axes do 1 more damage.
    genres: &epic [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Superheroes]
    effects: [{target: recovery, add: 1}, {target: damage, add: 1, when: axes}]
    reminder: Underground and in mountains you are trained in navigation.
  - name: Elf
    text: Bows do 1 more damage. On Intellect defense, a 1 counts as a 2, and so brings no intrusion.
    genres: *epic
    effects: [{target: damage, add: 1, when: bow}, &serene {target: fixed floor, at_least: 2, when: [intellect, defense]}]
    reminder: In forests you are trained in stealth.
  - name: Gnome
    text: Trained in crafting. Light melee weapons do 1 more damage. On a dodge, a 1 counts as a 2, and so brings no intrusion.
    genres: *fantasy
    skills: [Crafting]
    effects: [{target: damage, add: 1, when: [melee, armed, light weapon]}, {target: fixed floor, at_least: 2, when: dodge}]
  - name: Halfling
    text: Trained in escaping. Light thrown weapons do 1 more damage. On stealth, a 1 counts as a 2, and so brings no intrusion.
    genres: *epic
    skills: [Escaping]
    effects: [{target: damage, add: 1, when: [thrown, light weapon]}, {target: fixed floor, at_least: 2, skills: Stealth}]
  - name: Hellborn
    text: Trained in magic lore. Unarmed attacks do 1 more damage.
    genres: *fantasy
    skills: [Magic Lore]
    effects: {target: damage, add: 1, when: unarmed}
    reminder: Fire and heat wound you one severity less.
  - {name: Human, text: You have a second descriptor., second_descriptor: true}
  - name: Mutant
    text: You have a tier 1 ability of any focus. On Might defense other than a block, a 1 counts as a 2, and so brings no intrusion.
    genres: *future
    focus_ability: true
    effects: *hale
  - name: Naron
    text: Trained in recognizing motive, and in charm or deception.
    genres: *future
    skills: [Recognizing Motive]
    skill_choice: [Charm, Deception]
    reminder: You have no voice, and speak mind to mind within short range.
  - name: Orc
    text: Trained in intimidation. One more minor wound. Heavy melee weapons do 1 more damage.
    genres: *epic
    skills: [Intimidation]
    effects: [*hardy, {target: damage, add: 1, when: [melee, heavy weapon]}]
    reminder: That training fails on your own kind.
  - name: Prota
    text: Trained in charm. One more minor wound.
    genres: *future
    skills: [Charm]
    effects: *hardy
    reminder: You have an asset on the one task that you have shaped your body for.
  - name: Rigellian
    text: Trained in systems operation. Ranged projectile weapons do 1 more damage. On athletics, a 1 counts as a 2, and so brings no intrusion.
    genres: *future
    skills: [Systems Operation]
    effects: [{target: damage, add: 1, when: [ranged, armed], unless: [energy weapon, thrown, area]}, {target: fixed floor, at_least: 2, skills: Athletics}]
  - name: Stelan
    text: Trained in gathering information. On Intellect defense, a 1 counts as a 2, and so brings no intrusion.
    genres: *future
    skills: [Gathering Information]
    effects: *serene
    reminder: An unarmed hit can cost the foe its turn in place of damage.
  - name: Vendeer
    text: Trained in perception. On recognizing motive, a 1 counts as a 2, and so brings no intrusion.
    genres: *future
    skills: [Perception]
    effects: {target: fixed floor, at_least: 2, skills: Recognizing Motive}
    reminder: Spears do 1 more damage.
  - name: Zantari
    text: Trained in perception. Ranged energy weapons do 1 more damage.
    genres: *future
    skills: [Perception]
    effects: {target: damage, add: 1, when: [ranged, energy weapon]}
    reminder: Ice and cold wound you one severity less.
