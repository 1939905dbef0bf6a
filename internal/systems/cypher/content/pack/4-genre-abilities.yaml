format: 1
system: cypher

ability_lists:
  - grade: mid-tier
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Superheroes]
    abilities: [
      A Bit of Magic, Cypher Use, Danger Instinct, Disappear Into Shadow, Discerning Mind, Elemental Protection, Enhanced Stat,
      Exceptional Follower, From the Shadows, Fury, Pry Open Defense, Puncturing Attack, Snipe, Strategize, Tough, Winning Smile]
  - grade: high-tier
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Superheroes]
    abilities: [
      Assassin Strike, Concussive Force, Inspire Action, Invisibility, Jump Attack, Magic Portal, Mask, Resilience, Spellbreaker,
      Spin Attack, Will of a Leader]
  - grade: mid-tier
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    abilities: [
      Black Thumb, Cypher Use, Disable Mechanism, Enhanced Stat, Exceptional Follower, Hands on the Wheel, Incredible Health,
      Machine Companion, Mind Reading, Snipe, Spray]
  - grade: high-tier
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    abilities: [Arc Spray, Inspire Action, Knowledge Expert, Lethal Capability, Severe Machine Disruption, Technology Expert, Telepathic Network]
  - grade: origin
    genres: [Superheroes]
    abilities: [
      Adhesive Mobility, Amazing Invulnerability, Amazing Tools, Armored Body, Astonishing Teleport, Awesome Force Field, Duplicate,
      Extraordinary Leap, Fantastic Armament, Fantastic Vehicle, Incredible Instinct, Incredible Velocity, Intangible, Invisible Knack,
      Power Cypher Use, Powerful Blast, Regenerative Healing, Shrink, Skill Exemplar, Stretchy, Superhero Versatility, Team-Up Ally,
      Telepathic Prodigy, Unbelievable Transformation, Uncanny Flight, Unyielding Shield]
