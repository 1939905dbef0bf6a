# Four against eight.
system: cypher
name: The Barrow
size: [16, 12]
sides:
  party:
    - {name: Edda, at: [3, 4], genre: dungeon fantasy, points: {might: 4, speed: 2}, skills: [athletics, intimidation],
       type: Fighter, edge: might, weapon_training: medium bladed, bundle: true,
       descriptor: Rugged, descriptor_skill: outdoor survival, focus: Tends to the Wounded, focus_abilities: [Easing the Pain, Resilience]}
    - {name: Corin, at: [3, 6], genre: dungeon fantasy, points: {might: 2, speed: 4}, skills: [athletics, healing],
       type: Monk, edge: speed, bundle: true,
       descriptor: Fast, descriptor_skill: initiative, focus: Fights Unarmed, focus_abilities: [Body as a Tool, Resilience]}
    - {name: Noor, at: [1, 5], genre: dungeon fantasy, points: {speed: 2, intellect: 4}, skills: [history, magic lore],
       type: Mage, edge: intellect, bundle: true,
       descriptor: Inquisitive, descriptor_skill: gathering information, focus: Casts Spells, focus_abilities: [Hedge Magic, Sense Magic]}
    - {name: Tam, at: [2, 8], genre: dungeon fantasy, points: {might: 2, speed: 4}, skills: [perception, stealth],
       type: Druid, edge: speed, bundle: true,
       descriptor: Rugged, descriptor_skill: outdoor survival, focus: Speaks for the Land, focus_abilities: [Healing Fruit, Wild Affinity]}
  dead:
    - {name: Barrow Wight, count: 2, at: [7, 5], level: 4, armor: 1}
    - {name: Rattlebones, count: 6, at: [6, 7], level: 2}
