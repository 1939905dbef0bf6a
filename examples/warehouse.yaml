# Four against eight, with cover.
system: red
name: The Warehouse
size: [20, 14]
sides:
  crew:
    - &runner
      name: Sable
      at: [2, 5]
      role: solo
      specialties: {precision attack: 3, initiative reaction: 1}
      veteran: true
      stats: {int: 5, ref: 8, dex: 7, tech: 4, cool: 6, will: 7, luck: 6, move: 6, body: 7, emp: 6}
      skills: {autofire: 6, brawling: 4, evasion: 6, first aid: 2, handgun: 6, shoulder arms: 6}
      armor: light armorjack
      weapons: [assault rifle]
    - {<<: *runner, name: Flint, at: [2, 7], weapons: [very heavy pistol, heavy melee]}
    - name: Moth
      at: [1, 8]
      veteran: true
      stats: {int: 7, ref: 6, dex: 6, tech: 8, cool: 5, will: 6, luck: 6, move: 6, body: 5, emp: 7}
      skills: {evasion: 6, first aid: 6, handgun: 6, paramedic: 6}
      armor: light armorjack
      weapons: [heavy pistol]
    - name: Wick
      at: [1, 4]
      veteran: true
      stats: {int: 6, ref: 7, dex: 6, tech: 6, cool: 7, will: 6, luck: 5, move: 6, body: 6, emp: 6}
      skills: {evasion: 5, handgun: 6, shoulder arms: 5}
      armor: light armorjack
      weapons: [shotgun]
  gang:
    - {name: Gunhand, count: 6, at: [16, 6], combat_number: 11, max_hp: 25, armor: kevlar, weapons: [heavy pistol]}
    - {name: Chopper, count: 2, at: [13, 10], combat_number: 12, max_hp: 30, armor: kevlar, weapons: [heavy melee]}
cover:
  - {name: Crate, material: thick wood, at: [5, 4]}
  - {name: Pallet, material: thick wood, at: [5, 8]}
  - {name: Pillar, material: thick concrete, at: [9, 3]}
  - {name: Column, material: thick concrete, at: [9, 10]}
  - {name: Forklift, material: thin steel, at: [10, 6]}
  - {name: Drum, material: thin steel, at: [14, 4]}
  - {name: Locker, material: thin steel, at: [14, 8]}
