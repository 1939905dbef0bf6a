format: 1
system: cypher

abilities:
  - name: A Bit of Magic
    reminder: Only in a setting with magic. Spend ten minutes preparing one manifest cypher effect, as with Prepare Spell, then cast it as an action without using it up. A low-power effect costs 3 Intellect, a medium one 5 and, at tier 6, an advanced one 7. Pay anything over 3 by hand.
    use: action
    cost: 3
    pools: intellect
  - name: A Smile and a Word
    reminder: When you succeed at charm, deception or intimidation, you also learn one small fact.
    use: action
  - name: Acrobatic Attack
    text: Your next attack gets a free level of Effort.
    reminder: You must also pay for Effort on that attack, and cannot be in armor that you do not freely use. You may take a minor effect on a 17 or 18.
    use: enabler
    cost: 1
    pools: speed
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          when: attack
  - name: Action Processor
    reminder: Your Data Processor can train you in physical and combat skills too.
    use: enabler
    cost: 4
    pools: intellect
  - name: Adhesive Mobility
    reminder: Only in fantastic genres. You walk on walls and ceilings, and tasks that depend on your grip are eased.
  - name: Advanced Command
    text: An Intellect attack on a creature in short range.
    reminder: On a hit it obeys you for a round. The roll is hindered if the order is harmful. With a level of Effort, you can roll again each round until you fail.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Advantage to Disadvantage
    text: Use it with an attack, which is hindered.
    reminder: This is a First action. A hit does its damage and disarms the foe, and you have an asset to intimidate that foe for the rest of the fight.
    use: action
    cost: 3
    pools: speed
    grants:
      enabler: true
      until: roll
      effects:
        - target: ease
          add: -1
          when: attack
  - name: Again and Again
    reminder: Take one extra action.
    use: enabler
    cost: 6
    pools: speed
  - name: Agile Wit
    reminder: You can pay Speed costs with Intellect and Intellect costs with Speed. Use the Edge of the Pool that pays.
  - name: Alleviate Malady
    reminder: Touch a creature and make an Intellect roll against the level of its disease or poison. Success cures it.
    use: action
    cost: 3
    pools: intellect
  - name: Alley Rat
    reminder: In a city, succeed at an Intellect task to find a shortcut or a way out.
    use: action
    cost: 6
    pools: intellect
  - name: Always Mighty
    repeatable: true
    reminder: Every recovery gives you 1 more Might point. You can take this up to three times.
  - name: Always Speedy
    repeatable: true
    reminder: Every recovery gives you 1 more Speed point. You can take this up to three times.
  - name: Always Tinkering
    use: lengthy
    reminder: In ten minutes, make a low-power manifest cypher (medium from tier 3, advanced at tier 6). It counts toward your limit.
  - name: Always Witty
    repeatable: true
    reminder: Every recovery gives you 1 more Intellect point. You can take this up to three times.
  - name: Amazing Invulnerability
    reminder: Only in fantastic genres. Choose one kind of energy other than kinetic. Wounds from it are three steps less severe.
  - name: Amazing Strength
    text: A free level of Effort on your next Might task outside combat.
    reminder: Use it only when you also pay for Might Effort on that task.
    use: enabler
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          when: might
          unless: [attack, defense, initiative]
  - name: Amazing Tools
    reminder: Only in fantastic genres. Produce the low-power manifest cypher effect that you have chosen, without using it up. You can choose another at a ten-hour recovery.
    use: action
    cost: 2
    pools: intellect
  - name: Analytic Processor
    reminder: Make an Intellect task to ask the GM one question. If you fail, you take 4 Intellect damage.
    use: action
    cost: 4
    pools: intellect
  - name: Anecdote
    reminder: Talk for a minute. Until your next one-hour recovery, either your listeners are trained in one noncombat task, or a neutral crowd is friendly.
    use: lengthy
    cost: 2
    pools: intellect
    grants:
      until: hour
  - name: Animal Scrying
    reminder: While in animal form, share the senses of a friendly animal within a mile until your next ten-minute recovery. With a level of Effort, you can do it in any form.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Animal Senses and Sensibilities
    reminder: You are warned of ambushes and traps of up to level 4, and foes gain nothing by surprising you.
  - name: Animal Shape
    reminder: Until your next recovery, become an animal from a rat's size to your own, with one of its traits. Your attacks do 4 damage (2 if you are small), tasks that need hands are hindered, and you cannot speak. Each level of Effort buys an asset on a skill, speech or a hybrid form.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: action
  - name: Apportation
    reminder: Summon a piece of ordinary equipment. Once between ten-hour recoveries, you can summon something that the GM picks at random.
    use: action
    cost: 4
    pools: intellect
  - name: Arc Spray
    text: Use it with a ranged weapon attack. You make up to three this turn, each hindered.
    reminder: The weapon must be rapid-fire, and the three targets next to each other. Declare it with the first attack.
    use: action
    cost: 3
    pools: speed
    grants:
      enabler: true
      until: turn
      effects:
        - target: extra attacks
          add: 2
          when: [attack, armed]
          unless: melee
        - target: ease
          add: -1
          when: [attack, armed]
          unless: melee
  - name: Arcane Flight
    reminder: Fly as fast as you move on land until your next ten-minute recovery. Each level of Effort lets one more creature fly.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Arcane Teleportation
    reminder: Teleport to a spot that you can see in short range. Each level of Effort adds a short distance, reaches a spot that you cannot see, or brings one passenger. From tier 5, pay 5 Intellect in all to go a long distance, with two passengers a level. At tier 6, pay 6 in all to go anywhere on the planet, with three a level.
    use: action
    cost: 4
    pools: intellect
  - name: Armored Beast
    reminder: Your beast companion has 2 more Armor.
  - name: Armored Body
    rank: 2
    text: You can take one more moderate wound and one more major wound.
    reminder: You ignore minor wounds. Only in fantastic genres, for a superhero of rank 2 or higher.
    effects:
      - target: moderate wounds
        add: 1
      - target: major wounds
        add: 1
  - name: Armoring Debris
    text: Your blocks are eased by one more step until your next ten-minute recovery.
    use: action
    cost: 5
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - target: ease
          add: 1
          when: block
  - name: Assassin Strike
    text: Your next attack does 6 more damage.
    reminder: The foe must be unaware of you. This adds to From the Shadows.
    use: enabler
    cost: 5
    pools: speed
    grants:
      until: roll
      effects:
        - target: damage
          add: 6
          when: attack
  - name: Astonishing Teleport
    reminder: Choose one. Teleport an immediate distance and then take a First action; take an action and then teleport a short distance as an extra action; or teleport a long distance as a Last action.
    use: action
  - name: Attack Flourish
    reminder: When you attack, one creature watching within short range gets an asset on its next task, if that comes within a round or two.
    use: enabler
  - name: Attention to Detail
    text: An asset on your next task that is not an attack.
    reminder: You must do that task as a Last action.
    use: enabler
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          unless: [attack, defense, initiative]
  - name: Attenuate Threat
    reminder: When you attack as a Last action, you ignore one wound that you take before your next turn.
    use: enabler
  - name: Audacious Blast
    reminder: Use this, then make a ranged attack as the same action. The GM may intrude on a roll of 1 to 3. On a hit, either do 2 more damage, or do 1 less and disarm the foe.
    use: action
    cost: 1
    pools: speed
    grants:
      enabler: true
      until: turn
  - name: Automaton Armor Upgrade
    reminder: Until your next one-hour recovery, your automaton becomes light armor that you use freely.
    use: enabler
    cost: 3
    pools: intellect
    grants:
      until: hour
  - name: Automaton Assistant
    reminder: You have a level 2 automaton as a follower. A few minutes of your care restore 2 of its health.
  - name: Automaton Cypher Upgrade
    reminder: You can have one more cypher for a day. Keep track of the extra one yourself.
    use: enabler
    cost: 3
    pools: intellect
  - name: Automaton Evolution
    repeatable: true
    reminder: One of your automatons gains a level. You can take this more than once.
  - name: Automaton Fleet
    reminder: You have four level 2 automatons as followers.
  - name: Automaton Flight Upgrade
    reminder: Your automaton can fly a long distance, or 20 feet when it carries you.
  - name: Automaton Force Field Upgrade
    reminder: Until your next ten-minute recovery, your automaton keeps up a level 5 force field over an immediate area. Wounds through it are one step less severe, and NPCs in it take 3 less damage.
    use: enabler
    grants:
      until: ten minutes
  - name: Automaton Heavy Armor Upgrade
    reminder: Until your next one-hour recovery, your automaton becomes heavy armor that you use freely.
    use: enabler
    cost: 6
    pools: intellect
    grants:
      until: hour
  - name: Automaton Turret Upgrade
    reminder: Your automaton becomes a turret, a heavy weapon that does 7 damage at very long range. Firing it is a Last action. Its attacks are eased when someone crews it, and hindered when it fires alone.
    use: action
  - name: Awareness
    reminder: You sense living things within long range until your next ten-minute recovery.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Awesome Force Field
    reminder: Only in fantastic genres. Until your next ten-minute recovery, you can block with an eased Intellect defense roll. Pay 5 Intellect to negate what is left of a wound, which drops the field until your next turn. With a level of Effort, make a level 6 force field within short range.
    use: action
    pools: intellect
    grants:
      until: ten minutes
  - name: Axe Hook
    text: Use it with a weapon attack, which does 1 less damage.
    reminder: The weapon must be an axe. A hit hinders the foe until your next turn. You can instead do 2 less damage in all, and make it drop its weapon or shield.
    use: action
    cost: 1
    pools: might
    grants:
      enabler: true
      until: roll
      effects:
        - target: damage
          add: -1
          when: [attack, armed]
  - name: Bad Medicine
    reminder: You need a medical kit, and one action to prepare. With a second action, make an eased attack in immediate range. On a hit the foe loses its next turn or, with two levels of Effort, is unconscious until your next recovery.
    use: action
    cost: 2
    pools: [intellect, speed]
  - name: Band of Followers
    reminder: You have four level 3 followers. Each counts as level 4 at three kinds of task.
  - name: Basic Follower
    repeatable: true
    reminder: You have a level 2 follower who counts as level 3 at two kinds of task, one of which is charm. You can take this more than once.
  - name: Basic Necromancy
    reminder: A corpse of your size in immediate range becomes a level 1 follower until your next one-hour recovery. You can have one at a time, and cannot raise it again if it is killed.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: hour
  - name: Basic Necromancy II
    reminder: As a Last action, make a corpse of your size in immediate range a level 1 follower until your next one-hour recovery. You can raise it again if it is killed.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: hour
  - name: Battle Competence
    text: You freely use all weapons and armor.
    frees_all: true
    reminder: As an action, learn the levels of three creatures in short range.
    use: action
  - name: Beast Betterment
    reminder: Add 3 to a recovery that you take beside your beast companion.
    use: enabler
  - name: Beast Call
    reminder: Call a level 4 beast, which helps you for as long as you spend your actions on it.
    use: action
    cost: 5
    pools: intellect
  - name: Beast Communication
    reminder: Exchange simple ideas with a creature that cannot speak.
    use: action
    cost: 2
    pools: intellect
  - name: Beast Companion
    repeatable: true
    reminder: You have a level 2 beast as a follower. If your focus is Controls Beasts, you can take this more than once.
  - name: Beast Eyes
    reminder: Share the senses of your beast companion, while it is within a mile, until your next ten-minute recovery.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Beast Form
    text: As a beast, you gain 1 Might Edge and 1 Speed Edge, but spend no Intellect.
    reminder: You must change on five nights a month, which takes no action. Add 4 to your Might Pool and 2 to your Speed Pool, ignore your first moderate wound, and treat unarmed attacks as light or medium weapons. You attack everyone in short range. Changing back is an Intellect task of difficulty 4. You are then hindered until your next one-hour recovery or, if you did not feed, by two steps until your next ten-hour recovery. With a level of Effort, an action and an Intellect task of difficulty 4, you change at will.
    use: action
    pools: might
    grants:
      enabler: true
      effects:
        - target: might edge
          add: 1
        - target: speed edge
          add: 1
        - target: no intellect
          add: 1
  - name: Beast Healing
    reminder: When you change form, heal any one wound. A ten-hour recovery renews this.
    use: enabler
    once_per: ten hours
  - name: Beast Senses
    text: An asset on perception and initiative.
    reminder: In beast form you have a second asset on both, and cannot be surprised.
    effects:
      - target: assets
        add: 1
        skills: Perception
        unless: initiative
      - target: assets
        add: 1
        when: initiative
  - name: Better Sneak Attack
    text: An asset on your next attack.
    reminder: It must be a Sneak Attack. On the next turn the foe takes 5 more damage, ignoring Armor, unless the wound is tended.
    use: enabler
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: attack
  - name: Bigger
    reminder: Pay 1 more Might when you Enlarge to grow to 12 feet. At that size you have 1 more Might Edge, ignore two moderate wounds, do 6 damage unarmed, and have an asset where size helps, but your dodges are hindered by two steps.
    use: enabler
  - name: Bigger Animal Shape
    reminder: Your Animal Shape can be twice the size. You then ignore your first moderate wound, do 4 more damage unarmed with an asset on the attack, and have an asset where size helps, but your dodges are hindered.
  - name: Bigger Beast Form
    reminder: Your Beast Form grows to 12 feet. You ignore your first moderate wound, attack unarmed as a heavy weapon (6 damage) with an asset, and have an asset where size helps, but your dodges are hindered.
    use: enabler
  - name: Black Thumb
    reminder: Work on machines takes you half the time.
  - name: Blast
    text: An Intellect attack at short range for 4 damage.
    reminder: It cuts material of up to level 5. You can instead, with no action, add 1 to the damage of another attack ability. A level of Effort cuts material one level higher, or gives you fine control, as a Last action, until your next ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 4
      optional: true
  - name: Blast Evil
    reminder: Attack three targets in an immediate area next to you for 3 damage each, or 6 to undead, demons and their kin. Anyone who is possessed gets a new chance to resist.
    use: action
    cost: 4
    pools: intellect
  - name: Blend In
    text: Two assets on dodging and stealth until your next ten-minute recovery.
    reminder: Creatures of level 3 or lower ignore you; for higher ones, make an Intellect task. Stop it if you do anything conspicuous.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - target: assets
          add: 2
          when: dodge
        - target: assets
          add: 2
          skills: Stealth
  - name: Blink of an Eye
    reminder: Only in fantastic genres. As a Last action, move up to 1,000 feet without being hindered for it.
    use: action
    cost: 4
    pools: speed
  - name: Blood Fever
    text: An asset on your next attack, defense or intimidation roll.
    reminder: Use it only with a Pool at 0, two or more moderate wounds, or a major one. The asset is for attack or for defense, not both, and for intimidation either way.
    use: enabler
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: attack
        - target: assets
          add: 1
          when: defense
        - target: assets
          add: 1
          skills: Intimidation
  - name: Blood Sorcery
    reminder: Take a moderate wound to gain 1 Edge for as long as that wound remains. More wounds give no more Edge.
    use: enabler
  - name: Body as a Tool
    text: An asset on athletics and gymnastics.
    effects: {target: assets, add: 1, skills: [Athletics, Gymnastics]}
  - name: Bolt Rider
    reminder: Move to a spot that you can see in long range, if no barrier is in the way.
    use: action
    cost: 4
    pools: intellect
  - name: Bolts of Power
    reminder: Make four attacks at short range. Each does 4 damage, or 1 on a miss.
    use: action
    cost: 5
    pools: intellect
  - name: Bone Lore
    reminder: As a Last action, learn a corpse's species, and how and when it died.
    use: action
    cost: 1
    pools: intellect
  - name: Born to Pilot
    text: Your next roll to pilot a spacecraft counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. A recovery renews it.
    use: action
    cost: 2
    pools: intellect
    once_per: action
    grants:
      enabler: true
      until: roll
      effects:
        - target: floor
          add: 9
          skills: Piloting Spacecraft
        - target: floor
          add: 3
          when: tier 3
          skills: Piloting Spacecraft
  - name: Bouncing Shield
    reminder: Throw your shield to make three attacks as a light weapon. It comes back if you succeed at a Speed task of difficulty 2. With a level of Effort, a hit hinders the foe for a round.
    use: action
    cost: 3
    pools: speed
  - name: Brainwashing
    text: An Intellect attack by touch.
    reminder: On a hit, you control a creature of level 3 or lower until your next ten-minute recovery. Each level of Effort raises that level by 1.
    use: action
    cost: 6
    pools: intellect
    attack:
      stat: intellect
  - name: Brawler
    reminder: Improves your unarmed attacks. The GM may fill in a damage bonus.
    fill_in: {target: damage, add: 1, when: unarmed}
  - name: Brew Potion
    reminder: In ten minutes, make a low-power manifest cypher (medium from tier 3, advanced at tier 6). It counts toward your limit.
    use: lengthy
  - name: Brute Squad
    reminder: Attempt a second Might task as an extra action.
    use: enabler
    cost: 8
    pools: might
  - name: Brute Strike
    text: Your next Might attack does 6 more damage.
    reminder: You cannot use it two rounds in a row.
    use: enabler
    cost: 4
    pools: might
    grants:
      until: roll
      effects:
        - target: damage
          add: 6
          when: [attack, might]
  - name: Built to Hack
    text: Your next roll to hack an unthinking machine counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: roll
      effects: [{target: floor, add: 9, skills: Hacking}, {target: floor, add: 3, when: tier 3, skills: Hacking}]
  - name: Burgle
    reminder: After you succeed at stealth, take an extra action to pick a lock, palm an object, move a long distance, or attack with a light weapon in immediate range.
    use: enabler
    cost: 2
    pools: speed
  - name: Call the Storm
    reminder: Spend three actions calling a storm over a very long area. Until your next ten-minute recovery, you can take an action to make an Intellect attack within it for 4 damage.
    use: action
    cost: 7
    pools: intellect
    grants:
      until: ten minutes
  - name: Call Upon the Beast
    text: A free level of Effort on your next intimidation roll.
    reminder: You cannot use it in beast form.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          skills: Intimidation
  - name: Calm
    reminder: Make an Intellect attack on a living foe. On a hit, it cannot attack for a round. If you have this from the Leads focus, the rule calls for no roll.
    use: action
    cost: 3
    pools: intellect
  - name: Captivate or Inspire
    reminder: Either hold the attention of NPCs, or raise their level by 1 until your next one-hour recovery.
    use: action
    grants:
      until: hour
  - name: Careful Shot
    reminder: You can use Speed or Intellect Effort to add to ranged damage. If you first spend an action aiming, each level adds 5 damage.
    use: enabler
  - name: Cast Illusion
    reminder: Your illusions reach to short range, not just immediate range.
  - name: Charm Machine
    text: An Intellect attack on an unthinking machine in immediate range.
    reminder: Until your next ten-minute recovery, half of its attempts to harm you fail.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect}
  - name: Closed Loop Body
    reminder: You need no food or air, and neither vacuum nor climate harms you.
  - name: Coaxing Power
    reminder: A machine works one level higher until your next one-hour recovery.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: hour
  - name: Cold Burst
    reminder: Attack everyone in a burst out to short range for 5 damage, or 1 on a miss. Effort for damage adds 2 a level. With a level of Effort, a second roll blinds them, which hinders by two steps, until your next ten-minute recovery.
    use: action
    cost: 5
    pools: intellect
  - name: Colossal
    reminder: Pay 7 more Might when you Enlarge to grow to 60 feet. At that size you have 2 more Might Edge, ignore three moderate and two major wounds, do 9 damage unarmed to an immediate area, and have two assets where size helps. You cannot dodge foes a quarter of your size. Falling prone gives you a moderate wound, and getting up is a Last action.
    use: enabler
  - name: Combat Enhancement
    text: Your next initiative roll counts as at least 15 (18 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: [speed, intellect]
    grants:
      until: roll
      effects:
        - target: floor
          add: 15
          when: initiative
        - target: floor
          add: 3
          when: [initiative, tier 3]
  - name: Combat Prowess
    text: Your next weapon attack does 1 more damage.
    reminder: Choose melee or ranged weapons when you gain this. Use it with every attack of that kind, and no other.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 1
          when: [attack, armed]
  - name: Command Metal
    text: An Intellect attack with metal at short range, for 7 damage.
    reminder: You can instead, as a Last action, reshape metal of up to your own mass within short range.
    use: action
    cost: 5
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 7
      optional: true
  - name: Communication
    reminder: Exchange simple ideas with a creature that cannot speak.
    use: action
    cost: 2
    pools: intellect
  - name: Compile Robotic Offense
    text: An asset on your next attack.
    reminder: It must be an attack on a machine, made as a Last action.
    use: enabler
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: attack
  - name: Concealed Carry
    reminder: Hiding a one-handed gun is eased by two steps, and you can draw it as an extra action. You have an asset on gun tricks, and using them to impress or intimidate is eased.
  - name: Concussive Force
    reminder: Only in a setting with magic. Set off a blast within long range, attacking everyone a short distance from it for 5 damage, or 1 on a miss.
    use: action
    cost: 7
    pools: intellect
  - name: Confusion Ray
    text: An Intellect attack at short range. A hit hinders the foe until your next turn.
    reminder: A hit also does 1 damage that ignores Armor.
    use: action
    cost: 2
    pools: intellect
    attack:
      stat: intellect
      range: short
      hinders: next turn
  - name: Conjure Supernatural Creature
    reminder: An angel, demon or elemental appears until your next ten-minute recovery. It obeys you only if you apply a level of Effort.
    use: action
    cost: 7
    pools: intellect
    grants:
      until: ten minutes
  - name: Connected
    reminder: You turn out to know a level 2 contact here (two from tier 3). Each level of Effort adds 1 to the level. You can do this again in a new place, or after a month.
    use: enabler
    cost: 2
    pools: intellect
  - name: Connected Knowledge
    reminder: As a Last action, make an Intellect task to ask the GM one question. The difficulty is 0 for public knowledge, 3 for a technical secret, and 5 or more for something very secret.
    use: action
    cost: 1
    pools: intellect
  - name: Constrict
    reminder: In beast form, attack as a Last action for 2 less damage. A hit grabs the foe, which is hindered while you hold it. You can then take an action to do 5 damage to it with no roll.
    use: action
    grants:
      enabler: true
      until: turn
  - name: Control Electric Device
    text: An Intellect attack on a device in long range. The roll counts as at least 12 (15 from tier 3).
    reminder: You control it or short it out, which can do 1 damage all around it.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: long}
    grants: {until: roll, effects: [{target: floor, add: 12}, {target: floor, add: 3, when: tier 3}]}
  - name: Control the Savage
    text: An Intellect attack on a calm beast in short range.
    reminder: On a hit, you control it for as long as you spend your actions on it.
    use: action
    cost: 6
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Controlled Change
    reminder: On any night, succeed at an Intellect task of difficulty 4 to take your Beast Form.
    use: action
  - name: Convenient Device
    reminder: Produce a device that removes one condition within immediate range. Pay Intellect equal to the level of the effect, by hand.
    use: action
    pools: intellect
  - name: Cool Water
    reminder: Make a day's drinking water for five people.
    use: action
    cost: 1
    pools: intellect
  - name: Craft Device
    reminder: An hour and an engineering task of difficulty 3 build a device with a low-power manifest effect. It depletes on a 1 on a d6.
    use: lengthy
    cost: 5
    pools: intellect
  - name: Craft Metal
    text: An asset on your next roll to craft with metal, and you need no heat.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, skills: Crafting}}
  - name: Cybernetic Alacrity
    text: A free level of Effort on your next Speed task outside combat.
    reminder: Use it only when you also pay for Effort on that task. You can leave it off and take a minor effect instead.
    use: enabler
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          when: speed
          unless: [attack, defense, initiative]
  - {name: Cypher Use, text: You can have one more cypher., effects: {target: cypher limit, add: 1}, repeatable: true}
  - name: Damage Dealer
    text: Your next weapon attack does 3 more damage.
    reminder: Use it with every firearm attack, and no other.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 3
          when: [attack, armed]
  - name: Damage Dealer II
    repeatable: true
    text: Your next attack does 3 more damage.
    reminder: Choose one weapon when you gain this, and use it only with that weapon. You can take it up to twice for each weapon; add the second 3 damage by hand.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 3
          when: attack
  - name: Danger Instinct
    reminder: When you are surprised, move an immediate distance before anything else happens. If you are still exposed, your defense is eased.
    use: enabler
    cost: 3
    pools: speed
  - name: Dashing Defense
    reminder: When you hold a light or medium weapon and fail to dodge a foe of your size or smaller, you can still try to block.
    use: enabler
  - name: Data Processor
    reminder: You are trained in one Intellect skill until your next ten-minute recovery. Each level of Effort adds another skill.
    use: action
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
  - name: Deafening Bolt
    text: An Intellect attack at long range for 5 damage.
    reminder: A hit deafens the foe and hinders its defense until your next ten-minute recovery.
    use: action
    cost: 3
    pools: intellect
    attack:
      stat: intellect
      range: long
      damage: 5
  - name: Deep Reserves
    reminder: Move up to 6 points between your Pools, 1 each round. A ten-hour recovery renews this.
    use: action
    once_per: ten hours
  - name: Defend and Respond
    reminder: After you block or dodge, make a melee attack in return. You can do this once a turn.
    use: enabler
    cost: 3
    pools: [might, speed]
  - name: Defensive Cybernetics
    reminder: Rally from a minor or moderate wound at no cost. A recovery renews this.
    use: action
    once_per: action
  - name: Defensive Phasing
    text: An asset on dodging until your next ten-minute recovery.
    use: action
    cost: 2
    pools: [intellect, speed]
    grants:
      until: ten minutes
      effects:
        - target: assets
          add: 1
          when: dodge
  - name: Defensive Precognition
    reminder: Until your next ten-minute recovery, you dodge ranged attacks with no roll. You are hindered on the turn after you are shot at.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Deflect Attacks
    reminder: Until your next ten-minute recovery, you defend against projectiles with no roll. You are hindered on the turn after you are shot at.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Defuse Situation
    reminder: Succeed at an interaction task, and a foe cannot attack for a round.
    use: action
    cost: 4
    pools: intellect
  - name: Desperate Defense
    text: With a moderate or major wound, gain 1 Speed Edge and two assets to block and dodge, but spend no Intellect. Stop while still wounded, and it takes a recovery to start again.
    use: enabler
    needs: wounded
    grants:
      locks: true
      effects: [{target: speed edge, add: 1}, {target: assets, add: 2, when: defense}, {target: no intellect, add: 1}]
  - name: Desperate Feat
    reminder: While you have a moderate or major wound, you have 1 more Edge in a Pool of your choice.
    use: enabler
    needs: wounded
  - name: Desperate Flame
    text: With three moderate wounds or a major one, one attack a round gets two free levels of Effort.
    reminder: It must be a fire attack. Once started, this lasts until your next ten-minute recovery; switch it on for each round's attack.
    use: enabler
    needs: badly hurt
    once_per: next turn
    grants:
      until: roll
      effects:
        - target: free effort
          add: 2
          when: attack
  - name: Despite My Wounds
    reminder: With two or more moderate wounds, or a major one, you get one free reroll each round.
    use: enabler
    needs: wounded
    once_per: next turn
  - name: Detect Traps
    reminder: Until your next ten-minute recovery, your rolls to find traps count as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: [speed, intellect]
    grants:
      until: ten minutes
  - name: Determination
    text: A free level of Effort on your next roll. A recovery renews it.
    reminder: Use it only to retry a task, and still pay for the level of Effort that a retry requires.
    use: enabler
    once_per: action
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
  - name: Device Insight
    reminder: Ask the GM one question about an unfamiliar device.
    use: action
    cost: 3
    pools: intellect
  - name: Diamagnetism
    reminder: Within short range, your magnetic powers work on things that are not metal.
  - name: Dirty Fighter
    text: A Speed attack at long range. A hit hinders the foe's attacks and defense until your next ten-minute recovery.
    use: action
    cost: 2
    pools: speed
    attack:
      stat: speed
      range: long
      hinders: ten minutes
  - name: Dirty Trick
    text: An Intellect attack that eases your melee attack this round.
    reminder: It can hide some other act instead. Each later try in a fight is hindered.
    use: enabler
    cost: 1
    pools: intellect
    attack: {stat: intellect}
    grants: {on_hit: true, until: turn, effects: {target: ease, add: 1, when: [attack, melee]}}
  - name: Disable Mechanism
    text: An Intellect attack on a machine that you touch.
    reminder: On a hit, choose one. It is hindered until your next ten-minute recovery; it moves at half speed; it loses a round; or its wounds are one step less severe (minor at least) until your next ten-minute recovery. One level of Effort reaches anything in sight, and two reach through a network; roll against its level as a difficulty for those.
    use: action
    cost: 3
    pools: intellect
    attack:
      stat: intellect
  - name: Disappear Into Shadow
    reminder: You can hide in plain view of up to three creatures, and one more for each level of Effort.
    use: enabler
  - name: Disarming Strike
    text: Use it with a weapon attack, which does 1 less damage.
    reminder: It must be your chosen weapon. A hit disarms the foe.
    use: action
    cost: 3
    pools: speed
    grants:
      enabler: true
      until: roll
      effects:
        - target: damage
          add: -1
          when: [attack, armed]
  - name: Discerning Mind
    reminder: Make one mental wound one step less severe.
    use: enabler
    cost: 2
    pools: intellect
  - name: Discharge
    reminder: Until your next ten-minute recovery, you can take an action to attack three targets in short range for 4 damage each. With a level of Effort, those that you hit lose a turn.
    use: action
    cost: 5
    pools: intellect
    grants:
      until: ten minutes
  - name: Display of Skill
    reminder: Either an ally gets one free level of Effort to use before your next ten-minute recovery, or you get one to intimidate a foe. Outside combat, this takes an action.
    use: enabler
    cost: 2
    pools: intellect
  - name: Ditch Assumption
    reminder: Think for ten minutes, and the GM rules out one false lead. A ten-hour recovery renews this.
    use: lengthy
    cost: 4
    pools: intellect
    once_per: ten hours
  - name: Divert Attacks
    reminder: Until your next ten-minute recovery, you defend against projectiles with no roll. You are hindered on the turn after you are shot at.
    use: action
    cost: 4
    pools: speed
    grants:
      until: ten minutes
  - name: Divination
    reminder: Ask the GM one question and get a general answer. The GM gives the question a level, from 1 for what anyone could find out to 7 for the obscure past.
    use: action
    cost: 6
    pools: intellect
  - name: Divine Radiance
    reminder: Bless a creature in short range, giving it one asset to use before its next ten-minute recovery. Or turn up to five undead of level 2 or lower in short range, with an Intellect attack on each; those that you hit flee for a turn (from tier 3, you can make them lose the turn instead). Each level of Effort adds two targets or one level.
    use: action
    cost: 1
    pools: intellect
  - name: Drain Life
    text: An Intellect attack on a living creature in short range, for 2 damage.
    reminder: A hit heals a minor wound on you or an ally in immediate range. From tier 3, two levels of Effort make it do 5 damage and heal a moderate or minor wound.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 2
  - name: Drawing on Life's Experiences
    reminder: Ask the GM one question and get a general answer. The GM gives the question a level, from 1 for what anyone could find out to 7 for the obscure past.
    use: action
    cost: 6
    pools: intellect
  - name: Dual Wield
    reminder: With two light melee weapons, or a light and a medium one, make a second attack as an extra action. From tier 3, both can be medium.
    use: enabler
  - name: Duplicate
    reminder: Only in fantastic genres. A level 2 copy of you appears in short range until your next ten-minute recovery. If it dies, you take a moderate wound. Each level of Effort adds a copy or a level.
    use: action
    cost: 2
    pools: might
    grants:
      until: ten minutes
  - name: Earthshake
    reminder: Shake a short area within very long range, attacking everyone there for 6 damage, or 3 on a miss. Structures there lose one to three levels.
    use: action
    cost: 7
    pools: [might, intellect]
  - name: Earthshake II
    reminder: As a Last action, shake a short area within very long range. With no roll, everyone there takes 7 damage, or 13 if they are in or beside a structure. Structures there lose one to three levels.
    use: action
    cost: 8
    pools: [might, intellect]
  - name: Easing the Pain
    text: Your recoveries restore 1 more point.
    reminder: So do those of your allies in immediate range.
    effects: {target: recovery, add: 1}
  - name: Efficient Builder
    reminder: Whenever you gain resource points, gain 1 more that you can spend only on crafting or repairs.
  - name: Electric Armor
    reminder: Until your next ten-minute recovery, anyone who attacks you in melee takes 3 damage with no roll, you ignore minor and moderate wounds from electricity, and your touch does 2 damage.
    use: enabler
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Electric Flight
    reminder: While your Electric Armor is on, you can fly a short distance and still act, or fly a long distance, with one passenger. With a level of Effort, the passenger shares your armor.
    use: enabler
    pools: intellect
  - name: Electromagnetic Eyes
    reminder: Until your next ten-minute recovery, you see in the dark and see invisible things out to long range, and have an asset to spot life, metal and devices.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Electromagnetically Charge
    reminder: As a Last action, make one of your wounds one step less severe, or charge a device. Each use costs 1 more than the last, paid by hand, until you take a recovery.
    use: action
    cost: 1
    pools: intellect
  - name: Elemental Protection
    reminder: Only in a setting with magic. Choose one kind of energy. For a group in immediate range, wounds from it are one step less severe, until each takes a one-hour recovery. Each level of Effort adds a step.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: hour
  - name: Embedded Drone
    reminder: Launch an armed drone, which lasts until your next one-hour recovery.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: hour
  - name: Empathic Sense
    reminder: As a Last action, sense the emotion of one being in short range.
    use: action
  - name: Enchant Object
    reminder: Until your next ten-minute recovery, an item gives an asset on one action.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Endurance
    reminder: Durations that test your body are doubled or halved, whichever favors you, to no less than a round.
    use: enabler
  - name: Energize Object
    reminder: A weapon that you hold does 1 more damage until your next one-hour recovery.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: hour
  - name: Enhance Strength
    reminder: Until your next ten-minute recovery, your rolls for brute force count as at least 9, and 3 more for each level of Effort.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Enhanced Animal Shape
    reminder: In your Animal Shape, add 3 to your Might Pool and 2 to your Speed Pool, and ignore minor physical wounds.
    use: enabler
  - name: Enhanced Beast Form
    reminder: In your Beast Form, add 3 to your Might Pool and 2 to your Speed Pool, and ignore minor physical wounds.
  - name: Enhanced Energy
    reminder: When you succeed at something important with your powers, regain 4 Intellect. You regain 1 fewer each later time, until you take a ten-hour recovery.
    use: enabler
  - name: Enhanced Flames
    text: Your next attack does 2 more damage.
    reminder: Use it with every fire ability, and nothing else. Add the 2 by hand where a fire ability makes no attack roll.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 2
          when: attack
  - name: Enhanced Scavenging
    text: Until your next ten-minute recovery, your scavenging rolls count as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - target: floor
          add: 9
          skills: Scavenging
        - target: floor
          add: 3
          when: tier 3
          skills: Scavenging
  - name: Enhanced Self-Repair
    reminder: Rallying costs you 2 points less.
  - name: Enhanced Stat
    text: You have 4 more Pool points to place.
    reminder: Put all 4 in one Pool.
    points: 4
  - name: Enlarge
    text: Grow to 9 feet until your next recovery. You gain 1 Might Edge and your unarmed attacks do 4 damage in place of 2, but your dodges are hindered.
    reminder: This is a Last action, but renewing it takes none. You ignore your first moderate wound. Each use costs 1 more than the last, paid by hand, until you take a recovery.
    use: action
    cost: 1
    pools: might
    grants:
      until: action
      effects:
        - target: might edge
          add: 1
        - target: damage
          add: 2
          when: unarmed
        - target: ease
          add: -1
          when: dodge
  - name: Escape
    text: Your next roll to escape counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: speed
    grants:
      enabler: true
      until: roll
      effects:
        - target: floor
          add: 9
          skills: Escaping
        - target: floor
          add: 3
          when: tier 3
          skills: Escaping
  - name: Escape Plan
    reminder: After you kill a foe, make a stealth task to hide as an extra action.
    use: enabler
  - name: Evil Eye
    text: An Intellect attack at short range.
    reminder: This is a Last action. A hit brings the foe misfortune until your next one-hour recovery. Effort makes that last until your next ten-hour recovery, or does 2 Intellect damage a level. From tier 3, two levels make it a permanent level 4 curse.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Excellent Gunner
    text: Your next weapon attack does 1 more damage.
    reminder: Use it with every firearm attack, and no other. You freely use firearms. You can roll one attack twice, and a ten-minute recovery renews that.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 1
          when: [attack, armed]
  - name: Exceptional Follower
    reminder: You have a level 3 follower.
  - name: Exorbitant Reach
    reminder: You get one exorbitant item, and another at tier 3.
  - name: Expanded Wireless
    reminder: Your Wireless Interface reaches anywhere on the planet.
  - name: Experienced Explorer
    reminder: Your defense against poison is eased, and natural diseases do not affect you. Wilderness hazards do not hinder you. Wounds from them or from poison are one step less severe. You can forage for what you need.
  - name: Expert Automaton
    repeatable: true
    reminder: Gain a level 3 automaton as a follower, or raise one that you have by a level and gain a new one of level 2. You can take this more than once.
  - name: Expert Combatant
    text: You are trained in one kind of weapon. You can advance to specialized in it from tier 2, and to expert at tier 6.
    trains_weapon: true
  - name: Expert Doctor
    text: You are trained in healing. You can advance to expert in it at tier 6.
    trains: [Healing]
    expertise: true
  - name: Expert Engineer
    text: You are trained in engineering. You can advance to expert in it at tier 6.
    trains: [Engineering]
    expertise: true
  - name: Expert Follower
    repeatable: true
    reminder: Gain a level 3 follower who counts as level 4 at three kinds of task, or raise a follower that you have by a level and gain a new one of level 2. You can take this more than once.
  - name: Expert Handyman
    reminder: Items that you craft with resource points are about two levels higher.
  - name: Expert Interlocuter
    reminder: You are trained in one of charm, deception or intimidation; add that training yourself. You can advance to expert in it at tier 6.
  - name: Expert Sneak
    text: You are trained in stealth. You can advance to expert in it at tier 6.
    trains: [Stealth]
    expertise: true
  - name: Expert Space Pilot
    text: You are trained in piloting spacecraft. You can advance to expert in it at tier 6.
    trains: [Piloting Spacecraft]
    expertise: true
  - name: Expert Tracker
    text: You are trained in tracking. You can advance to expert in it at tier 6.
    trains: [Tracking]
    expertise: true
  - name: Exploding Hand
    reminder: Attack three targets that are next to each other within long range. Each takes 4 damage, or 1 on a miss.
    use: action
    cost: 5
    pools: speed
  - name: Exploration Survivor
    reminder: Ten minutes and an outdoor survival task of difficulty 2 find supplies for you and five more. You always know the way to landmarks that you have visited.
    use: enabler
  - name: Explorer's Awareness
    text: Two free levels of Effort on your next initiative or perception roll.
    reminder: Use it only when you also pay for Effort on that roll.
    use: enabler
    grants:
      until: roll
      effects:
        - target: free effort
          add: 2
          when: initiative
        - target: free effort
          add: 2
          skills: Perception
          unless: initiative
  - name: Extended Range
    repeatable: true
    reminder: One of your focus abilities reaches one range further. You can take this more than once.
  - name: Extra Padding
    reminder: Ignore a minor wound, or a moderate one with a level of Effort, or a major one with two levels. A ten-hour recovery renews this.
    use: enabler
    cost: 1
    pools: might
    once_per: ten hours
  - name: Extraordinary Leap
    reminder: Only in fantastic genres. You can move by jumping a long distance, or a very long distance after three actions.
  - name: Eye for Detail
    reminder: Study a short area or an object for five minutes, and the GM truthfully answers one question about it. A ten-hour recovery renews this.
    use: lengthy
    cost: 2
    pools: intellect
    once_per: ten hours
  - name: Eyes Adjusted
    reminder: You treat very dim light as bright, and darkness as very dim light.
