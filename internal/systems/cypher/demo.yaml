system: cypher
name: The Gate Between Worlds
sides:
  party:
    - name: Josie
      genre: dungeon fantasy
      points: {might: 2, speed: 4}
      skills: [athletics, healing, intimidation]
      inability: persuasion
      type: Monk
      edge: speed
      descriptor: Fast
      descriptor_skill: initiative
      focus: Fights Unarmed
      focus_abilities: [Brawler, Resilience]
      bundle: true
      cyphers: [retaliation, perfect moment]
    - name: Ray
      genre: space opera
      points: {might: 1, intellect: 5}
      skills: [navigation, perception]
      type: Scoundrel
      edge: intellect
      descriptor: Charming
      descriptor_skill: persuasion
      focus: Masters Telekinesis
      focus_abilities: [Steady Hand, Telekinesis]
      bundle: true
      cyphers: [equipment cache, improved dodging]
  foes:
    - {name: Gate Warden, level: 4, health: 15, armor: 1, wound: moderate}
    - {name: Shard Hound, count: 2, level: 3, health: 6, wound: minor}
