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
