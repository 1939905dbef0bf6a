format: 1
system: cypher

foci:
  - name: Abides in Stone
    text: Has a body of living rock.
    genres: [Dungeon Fantasy, Space Opera, Superheroes]
    tier_1: [Intimidating Presence, Stone Body, Stoneknowing]
    tree:
      - {tier: 2, ability: Field of Stones, after: [Stoneknowing, Stone Body]}
      - {tier: 2, ability: Golem Grip, after: [Stone Body]}
      - {tier: 2, ability: Stone Bash, after: [Intimidating Presence, Stone Body]}
      - {tier: 3, ability: Golem Stomp, after: [Field of Stones, Golem Grip]}
      - {tier: 3, ability: Improved Stone Body, after: [Golem Grip, Stone Bash]}
      - {tier: 4, ability: Deep Reserves, after: [Improved Stone Body, Golem Stomp]}
      - {tier: 4, ability: Heavy Hands, after: [Improved Stone Body]}
      - {tier: 4, ability: Rolling Stone, after: [Golem Stomp]}
      - {tier: 5, ability: Still As a Statue, after: [Heavy Hands, Deep Reserves]}
      - {tier: 5, ability: Structural Brace, after: [Deep Reserves, Rolling Stone]}
      - {tier: 6, ability: Earthshake, after: [Structural Brace]}
      - {tier: 6, ability: Mineralization, after: [Still As a Statue]}
  - name: Blazes With Fire
    text: Wears flame and throws it.
    genres: [Dungeon Fantasy, Space Opera, Superheroes]
    tier_1: [Gentle Warmth, Shroud of Flame, Warm Air]
    tree:
      - {tier: 2, ability: Flameblade, after: [Shroud of Flame]}
      - {tier: 2, ability: Hurl Flame, after: [Shroud of Flame]}
      - {tier: 2, ability: Spreading Fire, after: [Shroud of Flame]}
      - {tier: 3, ability: Desperate Flame, after: [Flameblade, Hurl Flame, Spreading Fire, Fiery Hand of Doom, Wings of Fire]}
      - {tier: 3, ability: Fiery Hand of Doom, after: [Desperate Flame, Flameblade, Spreading Fire]}
      - {tier: 3, ability: Wings of Fire, after: [Desperate Flame, Flameblade, Hurl Flame]}
      - {tier: 4, ability: Enhanced Flames, after: [Desperate Flame, Fiery Hand of Doom, Wings of Fire]}
      - {tier: 5, ability: Fire Tendrils, after: [Enhanced Flames]}
      - {tier: 5, ability: Plasma Field, after: [Enhanced Flames]}
      - {tier: 6, ability: Inferno Trail, after: [Plasma Field]}
      - {tier: 6, ability: Fire Servant, after: [Fire Tendrils]}
  - name: Builds Allies
    text: Makes robots to fight and serve.
    genres: [Hard Science Fiction, Space Opera, Superheroes]
    tier_1: [Automaton Assistant, Efficient Builder, Identify Machine]
    tree:
      - {tier: 2, ability: Automaton Armor Upgrade, after: [Automaton Assistant]}
      - {tier: 2, ability: Automaton Cypher Upgrade, after: [Automaton Assistant]}
      - {tier: 2, ability: Charm Machine, after: [Automaton Assistant]}
      - {tier: 3, ability: Expert Automaton, after: [Automaton Armor Upgrade, Automaton Cypher Upgrade]}
      - {tier: 3, ability: Quick Control, after: [Automaton Cypher Upgrade, Charm Machine]}
      - {tier: 4, ability: Automaton Flight Upgrade, after: [Expert Automaton, Quick Control]}
      - {tier: 4, ability: Automaton Turret Upgrade, after: [Expert Automaton, Quick Control]}
      - {tier: 5, ability: Automaton Fleet, after: [Automaton Flight Upgrade, Automaton Turret Upgrade]}
      - {tier: 5, ability: Automaton Force Field Upgrade, after: [Automaton Flight Upgrade, Automaton Turret Upgrade]}
      - {tier: 6, ability: Automaton Evolution, after: [Automaton Fleet, Automaton Force Field Upgrade]}
      - {tier: 6, ability: Automaton Heavy Armor Upgrade, after: [Automaton Fleet, Automaton Force Field Upgrade]}
  - name: Carries a Gun
    text: Settles things with a firearm.
    genres: [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    gear: [Light Handgun, Light Blaster, Needler, Medium Handgun, Medium Blaster, Rifle, Sawed-Off Shotgun, Submachine Gun, Vacuum Pistol]
    tier_1: [Concealed Carry, Excellent Gunner, Keen Eye]
    tree:
      - {tier: 2, ability: Careful Shot, after: [Concealed Carry, Keen Eye, Excellent Gunner]}
      - {tier: 2, ability: Reload, after: [Concealed Carry, Keen Eye, Excellent Gunner]}
      - {tier: 2, ability: Sneak Attack, after: [Concealed Carry, Excellent Gunner]}
      - {tier: 3, ability: Damage Dealer, after: [Careful Shot, Reload]}
      - {tier: 3, ability: Spray, after: [Reload, Sneak Attack]}
      - {tier: 4, ability: Snap Shot, after: [Damage Dealer, Spray]}
      - {tier: 4, ability: Special Shot, after: [Damage Dealer, Spray]}
      - {tier: 5, ability: Arc Spray, after: [Sniper, Special Shot]}
      - {tier: 5, ability: Sniper, after: [Arc Spray, Snap Shot]}
      - {tier: 6, ability: Lethal Capability, after: [Arc Spray, Sniper]}
      - {tier: 6, ability: Shot Collision, after: [Arc Spray, Sniper]}
  - name: Casts Spells
    text: Learns a spell for each need.
    genres: [Dungeon Fantasy, Epic Fantasy, Superheroes]
    tier_1: [Blast, Hedge Magic, Prepare Spell, Sense Magic]
    tree:
      - {tier: 2, ability: Confusion Ray, after: [Enchant Object, Hedge Magic, Hover, Prepare Spell]}
      - {tier: 2, ability: Enchant Object, after: [Blast, Confusion Ray, Hedge Magic, Prepare Spell]}
      - {tier: 2, ability: Hover, after: [Confusion Ray, Hedge Magic, Prepare Spell, Sense Magic]}
      - {tier: 3, ability: Arcane Flight, after: [Confusion Ray, Hover, Identify Magic]}
      - {tier: 3, ability: Fireball, after: [Confusion Ray, Enchant Object, Summon Giant Spider]}
      - {tier: 3, ability: Identify Magic, after: [Confusion Ray, Hover]}
      - {tier: 3, ability: Summon Giant Spider, after: [Enchant Object]}
      - {tier: 4, ability: Arcane Teleportation, after: [Arcane Flight, Fireball]}
      - {tier: 4, ability: Soul Interrogation, after: [Arcane Flight, Fireball]}
      - {tier: 5, ability: Divination, after: [Granite Wall, Soul Interrogation]}
      - {tier: 5, ability: Granite Wall, after: [Divination, Arcane Teleportation]}
      - {tier: 6, ability: Conjure Supernatural Creature, after: [Divination, Granite Wall]}
      - {tier: 6, ability: Word of Death, after: [Divination, Granite Wall]}
  - name: Changes Shape
    text: Takes the forms of animals.
    genres: [Space Opera, Superheroes]
    tier_1: [Animal Shape, Keen Eye, Scent Transformation]
    tree:
      - {tier: 2, ability: Beast Communication, after: [Animal Shape]}
      - {tier: 2, ability: Soothe the Savage, after: [Animal Shape]}
      - {tier: 3, ability: Bigger Animal Shape, after: [Beast Communication, Soothe the Savage]}
      - {tier: 3, ability: Shapechanger Healing, after: [Beast Communication, Soothe the Savage]}
      - {tier: 4, ability: Animal Scrying, after: [Bigger Animal Shape, Movement Adaptation, Shapechanger Healing]}
      - {tier: 4, ability: Movement Adaptation, after: [Animal Scrying, Bigger Animal Shape]}
      - {tier: 5, ability: Enhanced Animal Shape, after: [Movement Adaptation, Not Dead Yet]}
      - {tier: 5, ability: Not Dead Yet, after: [Animal Scrying, Enhanced Animal Shape, Movement Adaptation]}
      - {tier: 6, ability: Hard to See, after: [Enhanced Animal Shape, Not Dead Yet]}
      - {tier: 6, ability: Lend Animal Shape, after: [Enhanced Animal Shape]}
      - {tier: 6, ability: Lethal Capability, after: [Enhanced Animal Shape, Not Dead Yet]}
  - name: Commands Mental Powers
    text: Reaches into other minds.
    genres: [Dungeon Fantasy, Space Opera, Superheroes]
    tier_1: [Empathic Sense, Sense Psionics, Telepathic]
    tree:
      - {tier: 2, ability: Mind Reading, after: [Sense Psionics, Telepathic]}
      - {tier: 2, ability: Telepathic Bond, after: [Empathic Sense, Telepathic]}
      - {tier: 3, ability: Identify Psionics, after: [Mind Reading]}
      - {tier: 3, ability: Psychic Burst, after: [Mind Reading, Telepathic Bond]}
      - {tier: 3, ability: Psychic Suggestion, after: [Telepathic Bond]}
      - {tier: 4, ability: Extended Range, after: [Identify Psionics, Psychic Burst, Psychic Suggestion, Use Senses of Others]}
      - {tier: 4, ability: Use Senses of Others, after: [Extended Range, Identify Psionics, Psychic Burst, Psychic Suggestion]}
      - {tier: 5, ability: Precognition, after: [Extended Range, Use Senses of Others]}
      - {tier: 6, ability: Mind Control, after: [Precognition]}
      - {tier: 6, ability: Telepathic Network, after: [Precognition]}
  - name: Consorts With the Dead
    text: Questions corpses and raises them.
    genres: [Dungeon Fantasy, Epic Fantasy, Superheroes]
    tier_1: [Basic Necromancy II, Bone Lore, Speaker for the Dead]
    tree:
      - {tier: 2, ability: Blood Sorcery, after: [Basic Necromancy II, Bone Lore, Speaker for the Dead]}
      - {tier: 2, ability: Improved Necromancy, after: [Bone Lore], needs: [Basic Necromancy II]}
      - {tier: 2, ability: Improved Speaker, after: [Speaker for the Dead]}
      - {tier: 3, ability: Reading the Room, after: [Blood Sorcery, Improved Speaker]}
      - {tier: 3, ability: Repair Flesh, after: [Improved Speaker, Improved Necromancy]}
      - {tier: 4, ability: Greater Necromancy, after: [Repair Flesh]}
      - {tier: 4, ability: Wraith Cloak, after: [Repair Flesh, Reading the Room]}
      - {tier: 5, ability: Terrifying Gaze, after: [Wraith Cloak]}
      - {tier: 5, ability: Wall of Bones, after: [Greater Necromancy, Wraith Cloak]}
      - {tier: 6, ability: True Necromancy, after: [Wall of Bones]}
      - {tier: 6, ability: Word of Death, after: [Terrifying Gaze, Wall of Bones]}
  - name: Controls Beasts
    text: Leads animals that obey.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Postapocalypse, Superheroes]
    tier_1: [Beast Companion, Friend to Small Creatures, Understand Beast]
    tree:
      - {tier: 2, ability: Beast Communication, after: [Beast Companion]}
      - {tier: 2, ability: Soothe the Savage, after: [Beast Companion]}
      - {tier: 3, ability: Mount, after: [Beast Communication]}
      - {tier: 3, ability: Stronger Together, after: [Beast Communication, Soothe the Savage]}
      - {tier: 4, ability: Beast Eyes, after: [Mount]}
      - {tier: 4, ability: Improved Companion, after: [Mount, Stronger Together]}
      - {tier: 5, ability: Beast Betterment, after: [Beast Eyes]}
      - {tier: 5, ability: Beast Call, after: [Beast Eyes, Improved Companion]}
      - {tier: 6, ability: Armored Beast, after: [Beast Betterment]}
      - {tier: 6, ability: Control the Savage, after: [Beast Betterment, Beast Call]}
  - name: Crafts Illusions
    text: Shows what is not there.
    genres: [Dungeon Fantasy, Epic Fantasy, Space Opera, Superheroes]
    tier_1: [Hedge Magic, Minor Illusion, Sense Magic]
    tree:
      - {tier: 2, ability: Illusory Disguise, after: [Hedge Magic]}
      - {tier: 2, ability: Reveal Illusion, after: [Minor Illusion, Sense Magic]}
      - {tier: 3, ability: Cast Illusion, after: [Illusory Disguise, Major Illusion, Reveal Illusion]}
      - {tier: 3, ability: Major Illusion, after: [Cast Illusion, Illusory Disguise, Reveal Illusion]}
      - {tier: 4, ability: Illusion Cocoon, after: [Major Illusion]}
      - {tier: 4, ability: Illusory Selves, after: [Cast Illusion]}
      - {tier: 5, ability: Invisibility, after: [Illusion Cocoon, Illusory Selves]}
      - {tier: 5, ability: Terrifying Image, after: [Illusion Cocoon]}
      - {tier: 6, ability: Grandiose Illusion, after: [Permanent Illusion, Terrifying Image]}
      - {tier: 6, ability: Permanent Illusion, after: [Invisibility, Grandiose Illusion]}
  - name: Doesn't Do Much
    text: Gets by on ease and experience.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Joy in Small Things, Life Lessons, Picking Up the Slack]
    tree:
      - {tier: 2, ability: Inspiring Ease, after: [Joy in Small Things, Life Lessons]}
      - {tier: 2, ability: Totally Chill, after: [Joy in Small Things, Life Lessons, Picking Up the Slack]}
      - {tier: 3, ability: Extra Padding, after: [Totally Chill]}
      - {tier: 3, ability: Improvise, after: [Inspiring Ease]}
      - {tier: 4, ability: Agile Wit, after: [Extra Padding, Improvise]}
      - {tier: 4, ability: Gather Your Strength, after: [Extra Padding, Improvise]}
      - {tier: 5, ability: Attention to Detail, after: [Agile Wit, Gather Your Strength]}
      - {tier: 6, ability: Drawing on Life's Experiences, after: [Attention to Detail]}
  - name: Employs Magnetism
    text: Senses and moves metal.
    genres: [Space Opera, Superheroes]
    tier_1: [Craft Metal, Move Metal, Sense Metal]
    tree:
      - {tier: 2, ability: Electromagnetic Eyes, after: [Move Metal]}
      - {tier: 2, ability: Electromagnetically Charge, after: [Move Metal]}
      - {tier: 2, ability: Repel Metal, after: [Move Metal]}
      - {tier: 3, ability: Guide Bolt, after: [Electromagnetically Charge, Rend Metal]}
      - {tier: 3, ability: Rend Metal, after: [Electromagnetically Charge, Guide Bolt, Repel Metal]}
      - {tier: 4, ability: Magnetic Field, after: [Guide Bolt, Rend Metal]}
      - {tier: 4, ability: Magnetize, after: [Guide Bolt, Rend Metal]}
      - {tier: 5, ability: Command Metal, after: [Iron in the Blood, Magnetize]}
      - {tier: 5, ability: Iron in the Blood, after: [Command Metal, Magnetic Field]}
      - {tier: 6, ability: Diamagnetism, after: [Iron in the Blood]}
      - {tier: 6, ability: Iron Punch, after: [Command Metal]}
  - name: Entertains
    text: Holds a crowd and heartens friends.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Anecdote, Inspiring Suggestion, Knowing the Audience]
    tree:
      - {tier: 2, ability: Inspiring Ease, after: [Inspiring Suggestion, Knowing the Audience]}
      - {tier: 2, ability: Rising Courage, after: [Anecdote, Knowing the Audience]}
      - {tier: 3, ability: Find Motivation, after: [Inspiring Ease]}
      - {tier: 3, ability: Perfect Stranger, after: [Rising Courage]}
      - {tier: 4, ability: Calm, after: [Find Motivation, Perfect Stranger]}
      - {tier: 4, ability: Captivate or Inspire, after: [Find Motivation, Perfect Stranger]}
      - {tier: 5, ability: Willing Sacrifice, after: [Calm, Captivate or Inspire]}
      - {tier: 6, ability: Master Entertainer, after: [Willing Sacrifice], needs: [Inspiring Ease]}
      - {tier: 6, ability: Vindictive Performance, after: [Willing Sacrifice]}
  - name: Explores
    text: Thrives far from any road.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Exploration Survivor, Tough, Untamed Recovery]
    tree:
      - {tier: 2, ability: Beast Companion, after: [Exploration Survivor, Untamed Recovery]}
      - {tier: 2, ability: Experienced Explorer, after: [Exploration Survivor, Untamed Recovery]}
      - {tier: 3, ability: Animal Senses and Sensibilities, after: [Experienced Explorer, Wilderness Encouragement]}
      - {tier: 3, ability: Wilderness Encouragement, after: [Animal Senses and Sensibilities, Beast Companion]}
      - {tier: 4, ability: Wilderness Awareness, after: [Animal Senses and Sensibilities, Wilderness Encouragement]}
      - {tier: 4, ability: Wild Camouflage, after: [Animal Senses and Sensibilities, Wilderness Encouragement]}
      - {tier: 5, ability: Explorer's Awareness, after: [The Wild Is on Your Side, Wilderness Awareness]}
      - {tier: 5, ability: The Wild Is on Your Side, after: [Explorer's Awareness, Wild Camouflage]}
      - {tier: 6, ability: One With the Wild, after: [Explorer's Awareness, The Wild Is on Your Side]}
      - {tier: 6, ability: Survivor, after: [Explorer's Awareness, The Wild Is on Your Side]}
  - name: Fights Dirty
    text: Wins by any means.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Dirty Trick, Go for the Eyes, Scratching and Kicking]
    tree:
      - {tier: 2, ability: Despite My Wounds, after: [Dirty Trick]}
      - {tier: 2, ability: Sneak Attack, after: [Dirty Trick]}
      - {tier: 2, ability: When the Deal Bombs, after: [Dirty Trick]}
      - {tier: 3, ability: Fast Kill, after: [Despite My Wounds, Sneak Attack]}
      - {tier: 3, ability: Incapacitating Attack, after: [Sneak Attack, When the Deal Bombs]}
      - {tier: 4, ability: Feint, after: [Fast Kill, Incapacitating Attack]}
      - {tier: 4, ability: Mind Games, after: [Fast Kill, Incapacitating Attack]}
      - {tier: 5, ability: Knock Out, after: [Feint]}
      - {tier: 5, ability: Using the Environment, after: [Mind Games]}
      - {tier: 6, ability: Lethal Strike, after: [Knock Out, Using the Environment]}
      - {tier: 6, ability: Twisting the Knife, after: [Knock Out, Using the Environment]}
  - name: Fights Unarmed
    text: Makes the body a weapon.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Body as a Tool, Brawler, No Need for Weapons, Resilience]
    tree:
      - {tier: 2, ability: Advantage to Disadvantage, after: [No Need for Weapons]}
      - {tier: 2, ability: Fearsome Reputation, after: [No Need for Weapons]}
      - {tier: 2, ability: High and Low, after: [No Need for Weapons]}
      - {tier: 3, ability: Moving Like Water, after: [Advantage to Disadvantage, High and Low]}
      - {tier: 3, ability: Throw, after: [Fearsome Reputation, High and Low]}
      - {tier: 4, ability: Divert Attacks, after: [Moving Like Water]}
      - {tier: 4, ability: Knock Out, after: [Throw]}
      - {tier: 5, ability: Stunning Attack, after: [Divert Attacks, Knock Out]}
      - {tier: 6, ability: Lethal Capability, after: [Stunning Attack]}
      - {tier: 6, ability: Master of Unarmed Fighting Style, after: [Stunning Attack]}
  - name: Fights With Panache
    text: Turns a duel into a show.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Attack Flourish, Roguish Smile, Taunting Defense]
    tree:
      - {tier: 2, ability: Dashing Defense, after: [Attack Flourish, Roguish Smile, Wounded Fury II]}
      - {tier: 2, ability: Fast Kill, after: [Taunting Defense, Roguish Smile, Wounded Fury II]}
      - {tier: 2, ability: Wounded Fury II, after: [Attack Flourish, Dashing Defense, Fast Kill]}
      - {tier: 3, ability: Acrobatic Attack, after: [Dashing Defense, Quick Adjustment, Wounded Fury II]}
      - {tier: 3, ability: Flamboyant Boast, after: [Fast Kill, Quick Adjustment, Wounded Fury II]}
      - {tier: 3, ability: Quick Adjustment, after: [Acrobatic Attack, Flamboyant Boast, Wounded Fury II]}
      - {tier: 4, ability: Improved Dashing Defense, after: [Acrobatic Attack]}
      - {tier: 4, ability: Misdirect, after: [Flamboyant Boast]}
      - {tier: 5, ability: Agile Wit, after: [Improved Dashing Defense, Misdirect]}
      - {tier: 5, ability: Using the Environment, after: [Improved Dashing Defense, Misdirect]}
      - {tier: 6, ability: Again and Again, after: [Agile Wit, Return to Sender]}
      - {tier: 6, ability: Return to Sender, after: [Again and Again, Using the Environment]}
  - name: Fuses Flesh and Steel
    text: Is part machine in body.
    genres: [Hard Science Fiction, Space Opera, Superheroes]
    tier_1: [Defensive Cybernetics, Hidden Shield, Powered Cybernetics]
    tree:
      - {tier: 2, ability: High-Speed Interface, after: [Defensive Cybernetics]}
      - {tier: 2, ability: HUD, after: [Hidden Shield]}
      - {tier: 3, ability: Enhanced Self-Repair, after: [High-Speed Interface, HUD]}
      - {tier: 3, ability: Weaponization, after: [High-Speed Interface, HUD]}
      - {tier: 4, ability: Deep Reserves, after: [Fusion, Weaponization]}
      - {tier: 4, ability: Fusion, after: [Deep Reserves, Enhanced Self-Repair]}
      - {tier: 5, ability: Bolts of Power, after: [Deep Reserves]}
      - {tier: 5, ability: Closed Loop Body, after: [Fusion]}
      - {tier: 6, ability: Cybernetic Alacrity, after: [Bolts of Power, Closed Loop Body]}
      - {tier: 6, ability: Embedded Drone, after: [Bolts of Power, Closed Loop Body]}
  - name: Fuses Mind and Machine
    text: Thinks with a computer's help.
    genres: [Hard Science Fiction, Space Opera, Superheroes]
    tier_1: [Data Processor, Think Fast, Wireless Interface]
    tree:
      - {tier: 2, ability: Analytic Processor, after: [Think Fast, Wireless Interface]}
      - {tier: 2, ability: Machine Reading, after: [Think Fast, Wireless Interface]}
      - {tier: 3, ability: Action Processor, after: [Analytic Processor, Machine Reading], needs: [Data Processor]}
      - {tier: 3, ability: Awareness, after: [Machine Reading]}
      - {tier: 4, ability: Expanded Wireless, after: [Awareness], needs: [Wireless Interface]}
      - {tier: 4, ability: Locked Skill, after: [Action Processor]}
      - {tier: 5, ability: Precognition, after: [Expanded Wireless, Locked Skill]}
      - {tier: 6, ability: Machine Enhancement, after: [Precognition]}
      - {tier: 6, ability: Mind Surge, after: [Precognition]}
