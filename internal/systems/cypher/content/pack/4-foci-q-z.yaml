format: 1
system: cypher

foci:
  - name: Quells Evil
    text: Finds the unholy and drives it out.
    genres: [Dungeon Fantasy, Epic Fantasy, Superheroes]
    tier_1: [Inspiring Trust, Sense Evil, Tribulation]
    tree:
      - {tier: 2, ability: Invisibility to Evil, after: [Sense Evil, Tribulation]}
      - {tier: 2, ability: Shield Against Evil, after: [Sense Evil, Tribulation]}
      - {tier: 3, ability: Blast Evil, after: [Invisibility to Evil, Unearth Evil]}
      - {tier: 3, ability: Unearth Evil, after: [Blast Evil, Shield Against Evil]}
      - {tier: 4, ability: Rebuke Evil, after: [Blast Evil]}
      - {tier: 4, ability: Righteous Cloak, after: [Unearth Evil]}
      - {tier: 5, ability: Shrug Off Evil, after: [Blast Evil, Unearth Evil]}
      - {tier: 6, ability: Fence Out Evil, after: [Shrug Off Evil]}
      - {tier: 6, ability: Supreme Retribution, after: [Shrug Off Evil]}
  - name: Reveres a Supernatural Force
    text: Is guided by an unseen power.
    genres: [Dungeon Fantasy, Epic Fantasy, Space Opera, Superheroes]
    tier_1: [Defensive Precognition, Push, Use the Force]
    tree:
      - {tier: 2, ability: Desperate Feat, after: [Use the Force]}
      - {tier: 2, ability: Telekinesis, after: [Use the Force]}
      - {tier: 2, ability: Telepathic Message, after: [Defensive Precognition, Use the Force]}
      - {tier: 3, ability: Acrobatic Attack, after: [Desperate Feat, Telekinesis]}
      - {tier: 3, ability: Psychic Suggestion, after: [Desperate Feat, Telepathic Message]}
      - {tier: 4, ability: Telekinetic Crush, after: [Acrobatic Attack, Psychic Suggestion]}
      - {tier: 4, ability: Unbalancing Strike, after: [Acrobatic Attack, Psychic Suggestion]}
      - {tier: 5, ability: Telekinetic Throw, after: [Telekinetic Crush]}
      - {tier: 5, ability: Total Awareness, after: [Unbalancing Strike]}
      - {tier: 6, ability: Lethal Capability, after: [Telekinetic Throw, Total Awareness]}
      - {tier: 6, ability: Return to Sender, after: [Telekinetic Throw, Total Awareness]}
  - name: Rides the Lightning
    text: Commands electricity.
    genres: [Dungeon Fantasy, Space Opera, Superheroes]
    tier_1: [Control Electric Device, Lightning Hand, Thunder Crash]
    tree:
      - {tier: 2, ability: Bolt Rider, after: [Lightning Hand]}
      - {tier: 2, ability: Radiohead, after: [Lightning Hand, Control Electric Device]}
      - {tier: 2, ability: Resist the Storm, after: [Lightning Hand, Thunder Crash]}
      - {tier: 3, ability: Deafening Bolt, after: [Bolt Rider, Resist the Storm]}
      - {tier: 3, ability: Electric Armor, after: [Bolt Rider, Radiohead]}
      - {tier: 4, ability: Bolts of Power, after: [Deafening Bolt]}
      - {tier: 4, ability: Subsonic Rumble, after: [Electric Armor]}
      - {tier: 5, ability: Discharge, after: [Bolts of Power, Subsonic Rumble]}
      - {tier: 5, ability: Electric Flight, after: [Subsonic Rumble]}
      - {tier: 6, ability: Flash Across the Miles, after: [Discharge, Electric Flight]}
      - {tier: 6, ability: Wall of Lightning, after: [Discharge, Electric Flight]}
  - name: Sneaks Through the Shadows
    text: Goes unseen in dark streets.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Always Speedy, Eyes Adjusted, Natural Sneak]
    tree:
      - {tier: 2, ability: Safe Fall, after: [Eyes Adjusted, Natural Sneak]}
      - {tier: 2, ability: Underworld Contacts, after: [Always Speedy, Natural Sneak]}
      - {tier: 3, ability: Nine Lives, after: [Retaliatory Swipe, Safe Fall, Underworld Contacts]}
      - {tier: 3, ability: Retaliatory Swipe, after: [Nine Lives, Safe Fall, Underworld Contacts]}
      - {tier: 4, ability: Hard-Won Resilience, after: [Nine Lives]}
      - {tier: 4, ability: Unbalancing Strike, after: [Retaliatory Swipe]}
      - {tier: 5, ability: Dirty Fighter, after: [Hard-Won Resilience, Unbalancing Strike]}
      - {tier: 5, ability: Slippery Customer, after: [Hard-Won Resilience], needs: [Eyes Adjusted]}
      - {tier: 6, ability: Again and Again, after: [Dirty Fighter, Slippery Customer]}
      - {tier: 6, ability: Alley Rat, after: [Dirty Fighter, Slippery Customer]}
  - name: Solves Mysteries
    text: Reasons from clues to culprits.
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Investigative Knack, Sense Weakness, Sleuthing]
    tree:
      - {tier: 2, ability: Master of Disguise II, after: [Investigative Knack, Sense Weakness]}
      - {tier: 2, ability: Out of Harm's Way, after: [Sense Weakness, Sleuthing]}
      - {tier: 3, ability: Combat Prowess, after: [Master of Disguise II, Out of Harm's Way]}
      - {tier: 3, ability: Ditch Assumption, after: [Master of Disguise II, Out of Harm's Way]}
      - {tier: 4, ability: Defend and Respond, after: [Combat Prowess]}
      - {tier: 4, ability: Lead by Inquiry, after: [Ditch Assumption]}
      - {tier: 5, ability: Defuse Situation, after: [Defend and Respond, Lead by Inquiry]}
      - {tier: 6, ability: Infer Thoughts, after: [Defuse Situation]}
      - {tier: 6, ability: Knowing the Unknown, after: [Defuse Situation]}
  - name: Speaks for the Land
    text: Calls on plants and weather.
    genres: [Dungeon Fantasy, Epic Fantasy, Superheroes]
    tier_1: [Healing Fruit, Seeds of Fury II, Wild Affinity]
    tree:
      - {tier: 2, ability: Communication, after: [Healing Fruit, Seeds of Fury II, Wild Affinity]}
      - {tier: 2, ability: Wilderness Experience, after: [Healing Fruit, Seeds of Fury II, Wild Affinity]}
      - {tier: 3, ability: Nature's Grip, after: [Communication, Nature's Voice]}
      - {tier: 3, ability: Nature's Voice, after: [Nature's Grip, Wilderness Experience]}
      - {tier: 4, ability: Moon Shape, after: [Nature's Grip, Nature's Voice]}
      - {tier: 4, ability: Wilderness Encouragement, after: [Nature's Grip, Nature's Voice]}
      - {tier: 5, ability: Insect Eruption, after: [Moon Shape, Wilderness Encouragement]}
      - {tier: 6, ability: Call the Storm, after: [Insect Eruption]}
      - {tier: 6, ability: Earthshake II, after: [Insect Eruption]}
  - name: Stands Like a Bastion
    text: Holds the line in armor.
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    gear: [Medium Armor, Kevlar Vest, Riot Gear, Armored Bodysuit, Heavy Armor, Military Armor, Battlesuit]
    tier_1: [Battle Competence, Imperturbable, Nothing but Defend]
    tree:
      - {tier: 2, ability: Resist the Elements, after: [Battle Competence, Nothing but Defend]}
      - {tier: 2, ability: Shield Master, after: [Battle Competence, Imperturbable]}
      - {tier: 3, ability: Defend and Respond, after: [Resist the Elements]}
      - {tier: 3, ability: Throw Shield, after: [Shield Master]}
      - {tier: 3, ability: Unmovable, after: [Resist the Elements, Shield Master]}
      - {tier: 4, ability: Hard-Won Resilience, after: [Defend and Respond, Unmovable]}
      - {tier: 4, ability: Inspiring Defense, after: [Throw Shield]}
      - {tier: 5, ability: Tower of Will, after: [Inspiring Defense]}
      - {tier: 5, ability: Weave an Iron Wall, after: [Hard-Won Resilience, Inspiring Defense]}
      - {tier: 6, ability: Attenuate Threat, after: [Tower of Will]}
      - {tier: 6, ability: Bouncing Shield, after: [Tower of Will]}
      - {tier: 6, ability: Lethal Capability, after: [Weave an Iron Wall]}
  - name: Strikes With Mystic Might
    text: Puts inner power behind each blow.
    genres: [Dungeon Fantasy, Epic Fantasy, Space Opera, Superheroes]
    tier_1: [Mystic Hand, No Need for Weapons, Supernatural Leap]
    tree:
      - {tier: 2, ability: Safe Fall, after: [Mystic Hand, No Need for Weapons]}
      - {tier: 2, ability: Surging Hand, after: [Mystic Hand, No Need for Weapons, Supernatural Leap]}
      - {tier: 3, ability: Mystic Flurry, after: [Surging Hand]}
      - {tier: 3, ability: Perfecting the Body, after: [Safe Fall]}
      - {tier: 4, ability: Mystic Step, after: [Mystic Flurry, Perfecting the Body]}
      - {tier: 5, ability: Exploding Hand, after: [Mystic Step]}
      - {tier: 5, ability: Resonant Palm, after: [Mystic Step]}
      - {tier: 6, ability: Lethal Strike, after: [Exploding Hand, Resonant Palm]}
      - {tier: 6, ability: Perfected Form, after: [Exploding Hand, Resonant Palm]}
  - name: Talks to Machines
    text: Befriends whatever is powered.
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Charm Machine, Control Electric Device, Friend to Intelligent Machines]
    tree:
      - {tier: 2, ability: Coaxing Power, after: [Charm Machine, Friend to Intelligent Machines]}
      - {tier: 2, ability: Locate Machine, after: [Control Electric Device, Charm Machine]}
      - {tier: 2, ability: Machine Control, after: [Control Electric Device, Charm Machine, Friend to Intelligent Machines]}
      - {tier: 3, ability: Disable Mechanism, after: [Locate Machine, Machine Control]}
      - {tier: 3, ability: Quick Control, after: [Coaxing Power, Machine Control]}
      - {tier: 4, ability: Compile Robotic Offense, after: [Disable Mechanism, Quick Control]}
      - {tier: 4, ability: Machine Companion II, after: [Disable Mechanism]}
      - {tier: 5, ability: Information Gathering, after: [Compile Robotic Offense, Machine Companion II]}
      - {tier: 6, ability: Improved Machine Companion, after: [Information Gathering]}
      - {tier: 6, ability: Recompile Machine, after: [Information Gathering]}
  - name: Tends to the Wounded
    text: Heals others.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Easing the Pain, Healing Hand, Resilience]
    tree:
      - {tier: 2, ability: Alleviate Malady, after: [Resilience, Healing Hand]}
      - {tier: 2, ability: Healing Beacon, after: [Easing the Pain, Healing Hand]}
      - {tier: 3, ability: Font of Healing, after: [Healing Beacon]}
      - {tier: 3, ability: Font of Recovery, after: [Alleviate Malady]}
      - {tier: 4, ability: Healing Shield, after: [Font of Healing, Font of Recovery]}
      - {tier: 4, ability: Resuscitate, after: [Font of Healing, Font of Recovery]}
      - {tier: 5, ability: Ranged Healer, after: [Resuscitate]}
      - {tier: 5, ability: Rewind Time, after: [Healing Shield]}
      - {tier: 6, ability: Greater Healing Hand, after: [Ranged Healer, Rewind Time]}
      - {tier: 6, ability: Superior Healer, after: [Ranged Healer, Rewind Time]}
  - name: Walks Through Walls
    text: Passes through solid things.
    genres: [Space Opera, Superheroes]
    tier_1: [Light Step, Soft Whisper, Walk Through Walls]
    tree:
      - {tier: 2, ability: Defensive Phasing, after: [Walk Through Walls]}
      - {tier: 2, ability: Phase Grasp, after: [Walk Through Walls]}
      - {tier: 2, ability: Slip Into Shadow II, after: [Walk Through Walls]}
      - {tier: 3, ability: Faster Phase, after: [Defensive Phasing, Phase Grasp]}
      - {tier: 3, ability: Phased Attack, after: [Phase Grasp, Slip Into Shadow II]}
      - {tier: 4, ability: Phase Door, after: [Faster Phase, Phased Attack]}
      - {tier: 4, ability: Phase Friend, after: [Faster Phase, Phased Attack]}
      - {tier: 5, ability: Quick Phase, after: [Phase Friend]}
      - {tier: 5, ability: Untouchable, after: [Phase Door]}
      - {tier: 6, ability: Phase Foe, after: [Quick Phase, Untouchable]}
      - {tier: 6, ability: Selective Phase Attack, after: [Quick Phase, Untouchable], needs: [Phased Attack]}
  - name: Wears a Sheen of Ice
    text: Shapes frost into armor and weapons.
    genres: [Dungeon Fantasy, Space Opera, Superheroes]
    tier_1: [Cool Water, Ice Armor, Lower Temperature]
    tree:
      - {tier: 2, ability: Frost Bolt, after: [Ice Armor]}
      - {tier: 2, ability: Ice Slide, after: [Ice Armor]}
      - {tier: 3, ability: Ice Creation, after: [Frost Bolt, Ice Slide]}
      - {tier: 3, ability: Winter's Grip, after: [Frost Bolt, Ice Slide]}
      - {tier: 4, ability: Improved Ice Armor, after: [Ice Creation, Winter's Grip]}
      - {tier: 5, ability: Cold Burst, after: [Improved Ice Armor]}
      - {tier: 6, ability: Ice Monster, after: [Cold Burst]}
      - {tier: 6, ability: Winter Gauntlets, after: [Cold Burst]}
  - name: Works for a Living
    text: Has a trade and practical sense.
    genres: [Hard Science Fiction, Space Opera, Superheroes]
    tier_1: [Fitting In, Handy, Muscles of Iron]
    tree:
      - {tier: 2, ability: Danger Instinct, after: [Fitting In, Muscles of Iron]}
      - {tier: 2, ability: Endurance, after: [Fitting In, Handy]}
      - {tier: 3, ability: Eye for Detail, after: [Danger Instinct, Improvise]}
      - {tier: 3, ability: Improvise, after: [Endurance, Eye for Detail]}
      - {tier: 4, ability: Device Insight, after: [Eye for Detail]}
      - {tier: 4, ability: Hard-Won Resilience, after: [Improvise]}
      - {tier: 5, ability: Polymath, after: [Device Insight, Hard-Won Resilience]}
      - {tier: 6, ability: Expert Handyman, after: [Polymath]}
      - {tier: 6, ability: On the Crew, after: [Polymath]}
