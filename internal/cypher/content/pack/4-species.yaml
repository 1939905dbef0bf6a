format: 1
system: cypher

species:
  - name: Aarak
    genres: &future [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    reminder: A fall wounds you one severity less, and from 30 feet up you can glide a long distance. A 1 on a dodge brings no intrusion.
  - name: Cyborg
    text: Trained in hacking. Melee attacks do 1 more damage, as a shock.
    genres: *future
    skills: [Hacking]
    effects: {target: damage, add: 1, when: [attack, melee]}
    reminder: A 1 on Might defense brings no intrusion.
  - name: Delph
    text: Your scent is an asset on charm and deception.
    genres: *future
    effects: {target: assets, add: 1, skills: [Charm, Deception]}
    reminder: Ten minutes in one place give you an asset on stealth.
  - name: D'nec
    text: Trained in systems operation.
    genres: *future
    skills: [Systems Operation]
    reminder: Light ranged energy weapons do 1 more damage. Each recovery restores 1 more Intellect.
  - name: Dragonfolk
    text: Trained in intimidation.
    genres: &fantasy [Dungeon Fantasy, Swords & Sorcery, Superheroes]
    skills: [Intimidation]
    reminder: That training fails on dragons and your own kind. One energy of your choice does 1 more damage. A 1 on a block brings no intrusion.
  - name: Drakain
    text: Trained in intimidation. One more minor wound.
    genres: *future
    skills: [Intimidation]
    effects: &hardy {target: minor wounds, add: 1}
    reminder: That training fails on your own kind. Blades do 1 more damage.
  - name: Dwarf
    text: Recoveries restore 1 more point.
    genres: &epic [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Superheroes]
    effects: {target: recovery, add: 1}
    reminder: Underground and in mountains you are trained in navigation. Axes do 1 more damage.
  - name: Elf
    genres: *epic
    reminder: In forests you are trained in stealth. Bows do 1 more damage. A 1 on Intellect defense brings no intrusion.
  - name: Gnome
    text: Trained in crafting. Light melee weapons do 1 more damage.
    genres: *fantasy
    skills: [Crafting]
    effects: {target: damage, add: 1, when: [melee, armed, light weapon]}
    reminder: A 1 on a dodge brings no intrusion.
  - name: Halfling
    text: Trained in escaping.
    genres: *epic
    skills: [Escaping]
    reminder: Light thrown weapons do 1 more damage. A 1 on stealth brings no intrusion.
  - name: Hellborn
    text: Trained in magic lore. Unarmed attacks do 1 more damage.
    genres: *fantasy
    skills: [Magic Lore]
    effects: {target: damage, add: 1, when: unarmed}
    reminder: Fire and heat wound you one severity less.
  - {name: Human, text: You have a second descriptor., second_descriptor: true}
  - name: Mutant
    text: You have a tier 1 ability of any focus.
    genres: *future
    focus_ability: true
    reminder: A 1 on Might defense brings no intrusion.
  - name: Naron
    text: Trained in recognizing motive, and in charm or deception.
    genres: *future
    skills: [Recognizing Motive]
    skill_choice: [Charm, Deception]
    reminder: You have no voice, and speak mind to mind within short range.
  - name: Orc
    text: Trained in intimidation. One more minor wound.
    genres: *epic
    skills: [Intimidation]
    effects: *hardy
    reminder: That training fails on your own kind. Heavy melee weapons do 1 more damage.
  - name: Prota
    text: Trained in charm. One more minor wound.
    genres: *future
    skills: [Charm]
    effects: *hardy
    reminder: You have an asset on the one task that you have shaped your body for.
  - name: Rigellian
    text: Trained in systems operation.
    genres: *future
    skills: [Systems Operation]
    reminder: Ranged projectile weapons do 1 more damage. A 1 on athletics brings no intrusion.
  - name: Stelan
    text: Trained in gathering information.
    genres: *future
    skills: [Gathering Information]
    reminder: An unarmed hit can cost the foe its turn in place of damage. A 1 on Intellect defense brings no intrusion.
  - name: Vendeer
    text: Trained in perception.
    genres: *future
    skills: [Perception]
    reminder: Spears do 1 more damage. A 1 on recognizing motive brings no intrusion.
  - name: Zantari
    text: Trained in perception.
    genres: *future
    skills: [Perception]
    reminder: Ranged energy weapons do 1 more damage. Ice and cold wound you one severity less.
