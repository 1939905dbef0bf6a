system: red
name: The Noodle Bar Job
size: [16, 12]
sides:
  crew:
    - name: Marrow
      at: [3, 5]
      role: solo
      specialties: {precision attack: 3, initiative reaction: 1}
      stats: {int: 5, ref: 8, dex: 7, tech: 4, cool: 6, will: 7, luck: 6, move: 6, body: 7, emp: 6}
      skills: {
        athletics: 4, autofire: 6, brawling: 5, concentration: 4, conversation: 2, education: 2, evasion: 6, first aid: 3,
        handgun: 6, human perception: 2, interrogation: 2, language (streetslang): 2, local expert (home): 2, melee weapon: 6,
        perception: 6, persuasion: 2, resist torture/drugs: 4, shoulder arms: 6, stealth: 4, streetwise: 2, tactics: 4}
      armor: light armorjack
      weapons: [assault rifle, heavy pistol, medium melee]
      ammo: [{for: rifle, count: 80}, {for: heavy pistol, count: 30}, {for: grenade, count: 2}]
    - name: Patch
      at: [2, 7]
      role: medtech
      specialties: {surgery: 2, pharmaceuticals: 2}
      drugs: [speedheal, stim]
      stats: {int: 7, ref: 6, dex: 6, tech: 8, cool: 5, will: 6, luck: 6, move: 6, body: 5, emp: 7}
      skills: {
        athletics: 3, basic tech: 5, brawling: 2, concentration: 4, conversation: 4, cybertech: 5, deduction: 4, education: 5,
        evasion: 6, first aid: 6, handgun: 6, human perception: 5, language (streetslang): 2, local expert (home): 2,
        paramedic: 6, perception: 5, persuasion: 3, resist torture/drugs: 4, stealth: 3}
      armor: light armorjack
      weapons: [heavy pistol]
      gear: [{name: speedheal, count: 2}]
      cyberware: [cyberarm, medscanner]
    - name: Juno
      at: [4, 8]
      role: fixer
      stats: {int: 6, ref: 7, dex: 7, tech: 4, cool: 8, will: 5, luck: 7, move: 7, body: 4, emp: 7}
      skills: {
        acting: 4, athletics: 3, brawling: 4, bribery: 5, concentration: 2, conversation: 5, education: 2, evasion: 6, first aid: 2,
        forgery: 2, handgun: 6, human perception: 6, language (streetslang): 3, local expert (home): 4, melee weapon: 6,
        perception: 4, persuasion: 6, stealth: 4, streetwise: 6, trading: 6}
      armor: light armorjack
      weapons: [very heavy pistol, {name: Monoblade, type: heavy melee}]
  gang:
    - {name: Tallboy, at: [11, 5], combat_number: 12, max_hp: 40, stats: {ref: 6, body: 8}, armor: kevlar, weapons: [shotgun]}
    - {name: Gutter, count: 2, at: [12, 7], combat_number: 10, max_hp: 25, armor: {body: kevlar}, weapons: [medium pistol, medium melee]}
    - {name: Razor, at: [8, 9], combat_number: 11, max_hp: 25, stats: {ref: 7, move: 7}, armor: leathers, cyberware: [rippers]}
cover:
  - {name: Counter, material: thick wood, at: [7, 3]}
  - {name: Freezer, material: thin steel, at: [8, 3]}
  - {name: Table, material: thin wood, at: [6, 10]}
  - {name: Pillar, material: thick concrete, at: [10, 10]}
