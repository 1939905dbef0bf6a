format: 1
system: cypher

abilities:
  - name: Fantastic Armament
    reminder: You have a medium weapon that you use freely and that does 2 more damage. It holds one manifest cypher power, which costs 3 Intellect to use if low-power, or 5 if medium-power. Only for fantastic genres.
  - name: Fantastic Vehicle
    reminder: You have a vehicle that seats seven. It holds one manifest cypher power, which costs 3 Intellect to use if low-power, or 5 if medium-power. Only for fantastic genres.
  - name: Fast Kill
    text: Your next attack does 4 more damage.
    reminder: You cannot use this two rounds in a row.
    use: enabler
    cost: 2
    pools: [might, speed]
    grants:
      until: roll
      effects:
        - target: damage
          add: 4
          when: attack
  - name: Fast Talk
    reminder: Someone who is not hostile does one reasonable thing that you ask, next round, if the GM agrees.
    use: action
    cost: 1
    pools: intellect
  - name: Faster Phase
    reminder: When you spend your action phasing, you pass through 3 more feet each round.
    use: enabler
  - name: Fearsome Reputation
    reminder: Make an Intellect attack on each creature in long range that hears you. Your tasks against those you hit are eased until your next ten-minute recovery.
    use: action
    cost: 3
    pools: [might, intellect]
    grants:
      until: ten minutes
  - name: Feat of Strength
    reminder: "After you succeed by brute force, choose one: ease an ally's next task, hinder one task of a foe's, or make an eased attempt to intimidate."
    use: enabler
    cost: 1
    pools: might
  - name: Feint
    text: Your next melee attack gains an asset and does 4 more damage.
    reminder: The attack must come next round; if it does not, stop this.
    use: action
    cost: 2
    pools: speed
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: [attack, melee]
        - target: damage
          add: 4
          when: [attack, melee]
  - name: Fence Out Evil
    reminder: Ward an area a short distance across until your next ten-minute recovery. Undead, demons and their kin in it take 3 damage a round, ignoring Armor. While it lasts, you can spend an action to use Rebuke Evil.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Ferocious When Cornered
    text: Once a round, an attack gets a free level of Effort (two from tier 3).
    reminder: Use this only while you have at least three minor wounds, two moderate ones or one major one.
    use: enabler
    once_per: next turn
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          when: attack
        - target: free effort
          add: 1
          when: [attack, tier 3]
  - name: Field of Stones
    reminder: On rocky ground, your stealth rolls count as at least 15 (18 from tier 3), and Effort cannot raise that. Anywhere else, your stealth is eased by two steps.
  - name: Fiery Hand of Doom
    reminder: While your Shroud of Flame burns, make a level 3 hand of fire that lasts until your next ten-minute recovery. Directing it takes your action, and it does 4 damage.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Final Defiance
    reminder: When you would die, you act for one more round. Each round after that, succeed at a Might task of difficulty 5 to keep going. Your tasks are hindered meanwhile. This comes before Not Dead Yet.
    use: enabler
  - name: Find Motivation
    reminder: Ignore a mental effect of up to level 4 until your next ten-minute recovery. Each level of Effort raises that level by 1.
    use: enabler
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Find the Way
    reminder: Ask the GM one question about your route or a trail you follow. Any recovery renews it.
    use: action
    once_per: action
  - name: Fire Servant
    reminder: Make an NPC ally out of fire that lasts until your next ten-minute recovery. Directing it takes your action.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Fire Tendrils
    reminder: Grow three tendrils of fire that last until your next ten-minute recovery. As your action for a round, attack with all three, for 3 damage each.
    use: action
    cost: 5
    pools: intellect
    grants:
      until: ten minutes
  - name: Fireball
    reminder: Attack everyone in an immediate area within long range. A hit does 3 damage, and a miss still does 1.
    use: action
    cost: 4
    pools: intellect
  - name: Fitting In
    reminder: Common folk of level 3 or less ignore you until your next ten-minute recovery, or until you draw attention. Those of a higher level take an Intellect task.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Flamboyant Boast
    reminder: Attempt a hard feat as an extra action. If you succeed, those who saw it are hindered on their next turn. If you fail, you are hindered against them until your next ten-minute recovery.
    use: enabler
    cost: 1
    pools: intellect
  - name: Flamboyant Swordplay
    reminder: Use this with an attack that is your action. The GM may intrude on a roll of 1 to 3. On a hit, either do 2 more damage, or do 1 less and disarm the foe.
    use: enabler
    cost: 1
    pools: speed
  - name: Flameblade
    reminder: One weapon does 1 more damage, from fire, until your next ten-minute recovery.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Flash Across the Miles
    reminder: Travel to an outdoor place that you know on the same planet. With a level of Effort, it can be indoors.
    use: action
    cost: 6
    pools: intellect
  - name: Fleet of Foot
    text: This turn, move a short distance and still act, unhindered.
    reminder: With a level of Effort, you can move a long distance instead.
    use: enabler
    cost: 1
    pools: speed
    grants:
      until: turn
      effects:
        - target: swiftness
          add: 1
  - name: Flex Skill
    text: Once a day, be trained in one noncombat skill until your next ten-hour recovery.
    use: enabler
    once_per: ten hours
    handler: train for the day
    grants: {until: ten hours}
  - name: Flight Not Fight
    text: Your dodges are eased until your next turn.
    reminder: Use this only on a turn when you do nothing but move.
    use: enabler
    grants:
      until: next turn
      effects:
        - target: ease
          add: 1
          when: dodge
  - name: Flurry
    text: Follow an unarmed attack with a second, on any target (and a third from tier 3).
    use: enabler
    cost: 2
    pools: speed
    once_per: next turn
    grants:
      until: turn
      effects: [{target: extra attacks, add: 1, when: unarmed}, {target: extra attacks, add: 1, when: [unarmed, tier 3]}]
  - name: Foil Danger
    reminder: Make an Intellect roll against the level of one danger that you know of in immediate range. Success cancels it for one round.
    use: action
    cost: 2
    pools: intellect
  - name: Font of Healing
    reminder: An ally can spend their action and 2 Intellect to have you heal two of their minor wounds or one moderate wound, or 5 Intellect for a major wound. Each ally can do so once between ten-hour recoveries.
    use: enabler
  - name: Font of Recovery
    reminder: An ally can spend their action and 1 Intellect to regain 1d6 Might or Speed from you. Each ally can do so once between ten-hour recoveries.
    use: enabler
  - name: Frenzy
    text: For the fight, gain 1 Might Edge and 1 Speed Edge, but spend no Intellect.
    reminder: With Effort, your allies' attacks on one foe are eased too.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: fight
      effects: [{target: might edge, add: 1}, {target: speed edge, add: 1}, {target: no intellect, add: 1}]
  - name: Friend to Intelligent Machines
    text: An asset on your next roll to get along with a thinking machine (or, once, to hack it).
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, unless: [attack, defense, initiative]}}
  - name: Friend to Small Creatures
    reminder: Succeed at an outdoor survival task of difficulty 2, and small creatures and plants in short range are friendly until your next ten-minute recovery. They can hinder one target. Hostile swarms of level 3 or more are unmoved. With a level of Effort, they act as an NPC ally.
    use: action
    cost: 1
    pools: intellect
  - name: From the Shadows
    text: Your next attack does 3 more damage.
    reminder: Use this only on a foe who is unaware of you.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 3
          when: attack
  - name: Frost Bolt
    text: "4 damage at short range. With no target, your weapons and your unarmed touch do 2 more until your next ten-minute recovery."
    use: action
    cost: 2
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 4
      optional: true
    grants:
      until: ten minutes
      effects:
        - target: damage
          add: 2
          when: armed
        - target: damage
          add: 2
          when: unarmed
  - name: Fury
    text: Your melee attacks do 2 more damage until your next ten-minute recovery.
    use: action
    cost: 3
    pools: might
    grants:
      until: ten minutes
      effects:
        - target: damage
          add: 2
          when: [attack, melee]
  - name: Fusion
    reminder: Use a cypher or artifact that is fused to your body as a First action.
    use: action
  - name: Gargantuan
    reminder: When you use Enlarge, pay 5 more Might to stand 30 feet tall. You gain 2 Might Edge and two assets where size helps, and ignore three moderate wounds and one major wound. Your unarmed attacks do 8 damage in an immediate area. Your dodges are hindered by three steps. Falling prone gives you a moderate wound, and getting up is a Last action.
    use: enabler
  - name: Gather Your Strength
    text: Your next attack does 2 more damage.
    reminder: You must make that attack as a Last action.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 2
          when: attack
  - name: Gentle Warmth
    reminder: You warm everything in immediate range until your next ten-minute recovery. Wounds from cold surroundings are two steps less severe there.
    use: action
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
  - name: Get Out
    reminder: When you move an immediate distance away from a threat, one of your tasks next round is eased.
    use: enabler
  - name: Go for the Eyes
    text: A hindered melee attack. A hit hinders the foe until your next ten-minute recovery.
    use: action
    cost: 2
    pools: speed
    attack: {stat: speed, ease: -1, hinders: ten minutes}
  - name: Go to Ground
    text: An asset on your next stealth roll.
    reminder: As part of this action, move up to a long distance and make that roll to hide.
    use: action
    cost: 4
    pools: speed
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          skills: Stealth
  - name: Golem Grip
    text: An eased melee attack with Might.
    reminder: A hit holds the foe, who is hindered while held. You can squeeze a held foe for 4 damage with no roll.
    use: action
    cost: 3
    pools: might
    attack:
      stat: might
      ease: 1
  - name: Golem Stomp
    reminder: Attack up to three targets in immediate range. Each one you hit takes 3 damage and is pushed away or knocked prone.
    use: action
    cost: 4
    pools: might
  - name: Grab
    reminder: As a Last action, make an unarmed attack for 2 less damage. A hit grabs the foe, who is hindered while held. A later action does 4 damage to it with no roll. Each step of size you have gained adds 1 damage and hinders its escape by one more step.
    use: action
  - name: Grandiose Illusion
    reminder: As a Last action, make an illusion that fills up to a one-mile cube. It lasts while you concentrate, at most until your next one-hour recovery.
    use: action
    cost: 8
    pools: intellect
    grants:
      until: hour
  - name: Granite Wall
    reminder: Raise a level 5 wall of four 10-foot squares that lasts until your next one-hour recovery. With a level of Effort it lasts until your next ten-hour recovery, and with three it is permanent.
    use: action
    cost: 5
    pools: intellect
  - name: Greater Controlled Change
    reminder: Changing into your other form, or back, is an Intellect task of difficulty 2.
  - name: Greater Healing Hand
    reminder: When you heal someone, clear all their minor wounds, or turn two moderate wounds into minor ones, or two major wounds into moderate ones. Each use costs 2 more than the last, until you take any recovery.
    use: enabler
    cost: 4
    pools: intellect
  - name: Greater Necromancy
    reminder: Raise a body in short range as a level 3 undead follower until your next one-hour recovery. Each further body costs 2 more Intellect.
    use: action
    cost: 5
    pools: intellect
  - name: Guide Bolt
    text: Once a round, your next ranged attack gains an asset and does 3 more damage.
    reminder: It must be a metal missile in short range. With a level of Effort, guide an ally's attack instead, and stop this on yourself.
    use: enabler
    cost: 3
    pools: intellect
    once_per: next turn
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: attack
          unless: melee
        - target: damage
          add: 3
          when: attack
          unless: melee
  - name: Gut Ripper
    reminder: Use this with a knife attack that is your action. The GM may intrude on a roll of 1 to 3. On a hit, either do 2 more damage now, or 2 damage next turn that ignores Armor.
    use: enabler
    cost: 1
    pools: speed
  - name: Hand to Eye
    text: Your next roll of nimble fingers or quick wits counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: [speed, intellect]
    grants:
      until: roll
      effects:
        - {target: floor, add: 9, unless: [might, attack, defense, initiative]}
        - {target: floor, add: 3, when: tier 3, unless: [might, attack, defense, initiative]}
  - name: Hands on the Wheel
    text: Your driving and piloting rolls count as at least 9 (12 from tier 3) until your next ten-minute recovery, and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - target: floor
          at_least: 9
          skills: [Driving, Piloting, Piloting Spacecraft]
        - target: floor
          at_least: 12
          skills: [Driving, Piloting, Piloting Spacecraft]
          when: tier 3
  - name: Handy
    text: You are trained in crafting.
    trains: [Crafting]
    reminder: Whenever you gain resource points, gain 1 more that can only go to crafting or repairs.
  - name: Hard to See
    text: Your dodges and stealth are eased by three steps until your next turn.
    reminder: Use this only on a turn when you do nothing but move. Only for fantastic genres.
    use: enabler
    grants:
      until: next turn
      effects:
        - target: ease
          add: 3
          when: dodge
        - target: ease
          add: 3
          skills: Stealth
  - name: Hard-Won Resilience
    text: You can take one more moderate wound.
    effects:
      - target: moderate wounds
        add: 1
  - name: Healing Beacon
    reminder: Choose an ally in short range. Whenever you heal someone else until your next one-hour recovery, one of that ally's wounds also becomes a step less severe.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: hour
  - name: Healing Fruit
    reminder: Make a fruit that keeps until your next ten-minute recovery. Whoever eats it regains 1d6 points in one Pool or clears a minor wound. An eater must take a ten-minute or longer recovery before another will work.
    use: action
    cost: 1
    pools: intellect
  - name: Healing Hand
    reminder: As a Last action, touch someone to make one of their wounds a step less severe. It fails if they have no room for the milder wound. Each use costs 1 more than the last, until you take any recovery.
    use: action
    cost: 1
    pools: intellect
  - name: Healing Shield
    reminder: Give an ally in short range an asset on one block. Any recovery renews it.
    use: enabler
    once_per: action
  - name: Heavy Hands
    text: Your unarmed attacks do 2 more damage.
    effects:
      - target: damage
        add: 2
        when: unarmed
  - name: Hedge Magic
    reminder: Work a small, harmless trick of magic.
    use: action
    cost: 1
    pools: intellect
  - name: Hidden Reserves
    text: Gain 1 Might Edge and 1 Speed Edge until your next ten-minute recovery.
    reminder: Use this only when you take a one-action recovery.
    use: enabler
    grants:
      until: ten minutes
      effects:
        - target: might edge
          add: 1
        - target: speed edge
          add: 1
  - name: Hidden Shield
    reminder: You have a built-in shield, which is also a light weapon. You can attack with it as an extra action, but then both of your attacks are hindered.
  - name: High and Low
    text: Your next attack does 2 more damage.
    reminder: Use this only on a foe that your chosen ally has hit in melee this turn.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 2
          when: attack
  - name: High-Speed Interface
    reminder: While you are plugged into a machine, your tasks to identify and operate it are eased.
  - name: Hindering Throw
    reminder: Use this when you throw a knife as your action. A hit does its normal damage, and the foe is hindered on its next turn.
    use: enabler
    cost: 3
    pools: speed
  - name: Hitting Harder
    text: Your unarmed attacks do 1 more damage.
    effects:
      - target: damage
        add: 1
        when: unarmed
  - name: Holy Succor
    reminder: Choose an ally in immediate range who has at least three moderate wounds or a major one. Each round they get a free level of Effort on an attack or a defense, until they are healed or take a ten-minute or longer recovery. Each use costs 1 more than the last, until you take any recovery.
    use: enabler
    cost: 1
    pools: intellect
  - name: Horde Fighting
    reminder: "While two or more foes fight you in melee, choose each round: an asset on your attacks, or an asset on your blocks and dodges."
    use: enabler
  - name: Hover
    reminder: Float in the air until your next ten-minute recovery, moving up to a short distance with each action.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: HUD
    reminder: You see in low light, and through fog out to short range. Two levels of Effort give an asset on your next block or dodge. One level lets you zoom in and see through materials of up to level 4, and two let you see through special materials of up to level 4.
    use: enabler
    pools: intellect
  - name: Huge
    reminder: When you use Enlarge, pay 2 more Might to stand 16 feet tall. You gain 1 Might Edge and an asset where size helps, and ignore three moderate wounds. Your unarmed attacks do 7 damage. Your dodges are hindered by two steps.
    use: enabler
  - name: Hunter's Determination
    reminder: Each time you miss a foe, gain an asset (two at most) on attacks and defenses against it, until you change targets or the fight ends.
    use: enabler
  - name: Hunter's Drive
    reminder: Gain one more asset on tasks that concern your quarry until your next ten-minute recovery. While it is within 10 miles, you move toward it twice as fast.
    use: enabler
    cost: 5
    pools: intellect
    grants:
      until: ten minutes
  - name: Hurl Flame
    text: An Intellect attack at short range for 4 damage.
    reminder: Your Shroud of Flame must be burning.
    use: action
    cost: 2
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 4
  - name: Ice Armor
    text: Your blocks are eased until your next ten-minute recovery.
    reminder: Meanwhile, wounds from cold are a step less severe, and your touch does 2 damage.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - target: ease
          add: 1
          when: block
  - name: Ice Creation
    repeatable: true
    reminder: Make a level 3 object of ice, up to your own size. Each level of Effort doubles its size or adds a step of range. Taking this ability again doubles the size.
    use: action
    cost: 4
    pools: intellect
  - name: Ice Monster
    reminder: Make an NPC ally out of ice that lasts until your next ten-minute recovery. Directing it takes your action.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Ice Slide
    reminder: Slide up to a long distance on ice, even across gaps.
    use: action
    cost: 2
    pools: intellect
  - name: Identify Machine
    reminder: As a Last action, learn the purpose, level and condition of a device in immediate range.
    use: action
    cost: 1
    pools: intellect
  - name: Identify Magic
    reminder: As a Last action, learn the level, source and effect of magic that you have sensed.
    use: action
    cost: 3
    pools: intellect
  - name: Identify Psionics
    reminder: As a Last action, learn the level, source and effect of psionics that you have sensed.
    use: action
    cost: 3
    pools: intellect
  - name: Idol
    reminder: "In ten minutes, make an idol that cannot be moved (it can with a level of Effort) and depletes on a 1 or 2 on a d6. Praying to it as an action gives its one boon: making a wound a step less severe, lifting a curse of up to level 5, or fury. In a fury you roll attacks twice, attack everyone in short range and spend no Intellect. It ends at your next ten-minute recovery or with an Intellect task of difficulty 2, and you then take two moderate wounds."
    use: lengthy
    cost: 3
    pools: intellect
  - name: Ignore Affliction
    reminder: Ignore one condition, other than damage, until your next one-hour recovery.
    use: action
    cost: 5
    pools: might
    grants:
      until: hour
  - name: Ignore the Pain
    repeatable: true
    reminder: Ignore one step of hindrance from your wounds. You can take this ability up to three times.
    use: enabler
  - name: Illusion Cocoon
    text: An Intellect attack at long range.
    reminder: A hit leaves the foe helpless until your next ten-minute recovery, or until it takes damage.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: long
  - name: Illusory Disguise
    reminder: Wear an illusory disguise until your next one-hour recovery. Each further creature you disguise costs 1 more Intellect.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: hour
  - name: Illusory Selves
    reminder: Make four images of yourself in short range that last until your next ten-minute recovery.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Imperturbable
    reminder: Nothing can force you to flee. Allies in immediate range have their defense against being made to flee eased.
  - name: Improved Apportation
    reminder: Summon a helpful creature of up to level 3. Once between ten-hour recoveries, you can summon one that the GM picks at random.
    use: action
    cost: 6
    pools: intellect
  - name: Improved Companion
    repeatable: true
    reminder: Your companion gains a level. You can take this ability up to three times.
  - name: Improved Dashing Defense
    reminder: An ally in immediate range shares the benefit of your Dashing Defense until your next turn.
    use: enabler
  - name: Improved Follower
    repeatable: true
    reminder: Your follower's level and its modifiers each rise by 1, and it gains a new modifier. You can take this ability once each tier.
  - name: Improved Ice Armor
    reminder: Your Ice Armor eases blocks by one more step. Your cold touch, Frost Bolt and Winter's Grip each do 1 more damage.
  - name: Improved Machine Companion
    reminder: You have a level 5 machine as a follower.
  - name: Improved Necromancy
    reminder: Your Basic Necromancy works at short range. Each further body costs 1 more Intellect.
  - name: Improved Speaker
    reminder: When you question a corpse, each extra point of Intellect that you spend buys one more question.
    use: enabler
  - name: Improved Stone Body
    text: You can take one more moderate wound.
    effects:
      - target: moderate wounds
        add: 1
  - name: Improvise
    reminder: Gain an asset on one task that you are not trained in until your next ten-minute recovery. This costs nothing if you have it from the focus Doesn't Do Much, so take the points back.
    use: enabler
    cost: 3
    pools: intellect
    grants:
      until: ten minutes
  - name: Incapacitating Attack
    reminder: A foe that you hit falls prone, can only crawl, and has its defense hindered until your next ten-minute recovery, or until someone aids it.
    use: enabler
    cost: 4
    pools: speed
  - name: Increasing Determination
    text: Your next Might or Speed task, other than an attack, a defense or initiative, is eased.
    reminder: Use this only on your first retry of a physical task outside combat.
    use: enabler
    grants:
      until: roll
      effects:
        - target: ease
          add: 1
          unless: [intellect, attack, defense, initiative]
  - name: Incredible Health
    reminder: You are immune to disease and, if you wish, to mutation.
  - name: Incredible Instinct
    text: Your initiative rolls count as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    reminder: You also have the benefit of Danger Instinct. Only for fantastic genres.
    effects:
      - target: floor
        at_least: 9
        when: initiative
      - target: floor
        at_least: 12
        when: [initiative, tier 3]
  - name: Incredible Running Speed
    reminder: Fleet of Foot takes you twice as far. Running a long distance hinders you by only one step, and as a Last action you can run 500 feet, hindered by two steps. Only for fantastic genres.
    use: enabler
  - name: Incredible Velocity
    text: You can move a short distance and still act, unhindered.
    reminder: You can instead move a long distance as a First action, hindered by two steps. After three actions of running you reach 700 miles an hour. Only for fantastic genres.
    effects:
      - target: swiftness
        add: 1
  - name: Infer Thoughts
    reminder: With this action and one more, read the thoughts of a creature of level 4 or less, with no roll, until your next ten-minute recovery. Each level of Effort raises that level by 1.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Inferno Trail
    reminder: You leave a wake of fire until your next ten-minute recovery. Crossing it does 5 damage, and then 1 more each round.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Information Gathering
    reminder: Ask one question of the unintelligent machines within a mile.
    use: action
    cost: 5
    pools: intellect
  - name: Insect Eruption
    reminder: Call a swarm in long range that hinders your foes until your next ten-minute recovery. As an action, have it do 2 damage in an immediate area.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Inspire Action
    reminder: Name an action. An ally takes it at once, as an extra action.
    use: action
    cost: 4
    pools: intellect
  - name: Inspiring Defense
    reminder: When you defend against a big blow, regain 4 Might. Each later time gives 1 fewer, until a ten-hour recovery.
    use: enabler
  - name: Inspiring Display
    reminder: After you succeed by brute force, an ally who saw it regains 2 Pool points, or 2 health if an NPC.
    use: enabler
    cost: 2
    pools: might
  - name: Inspiring Ease
    reminder: Allies who take a ten-hour recovery with you can each ease one task that day, while they are in long range of you.
    use: lengthy
  - name: Inspiring Performance
    reminder: While you spend your action performing each round, three allies get an asset on a chosen task. They also add 1 (2 from tier 3) to their next recovery. Each level of Effort takes in three more allies.
    use: action
    cost: 2
    pools: intellect
  - name: Inspiring Suggestion
    reminder: As a First action, name an action for an ally. If they take it, they get two assets on it.
    use: action
    cost: 2
    pools: intellect
  - name: Inspiring Trust
    reminder: Allies who share your outlook add 1 to their recoveries.
    use: enabler
    cost: 1
    pools: intellect
  - name: Intangible
    reminder: Spend your action to pass through a barrier of up to level 5, at 3 feet a round; each level of Effort raises that level by 1. With no action, you can instead apply a level of Effort to ease a dodge. Only for fantastic genres.
    use: enabler
  - name: Intimidating Presence
    text: You have an asset on intimidation.
    effects:
      - target: assets
        add: 1
        skills: Intimidation
  - name: Investigative Knack
    reminder: While you investigate, your rolls to perceive, interact and recognize motives count as at least 9 (12 from tier 3), and 3 more for each level of Effort. This lasts until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Invisibility
    reminder: Turn invisible until your next ten-minute recovery, or until you draw attention. With a level of Effort, hide a creature that you touch instead. With the focus Infiltrates, recoveries do not end it on yourself. Only for settings with magic.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Invisibility to Evil
    reminder: Undead, demons and their kin of up to level 3 cannot see you until your next ten-minute recovery, or until you draw attention. Each level of Effort raises that level by 1.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Invisible Knack
    reminder: Turn invisible at will. As an action, make a target that you touch invisible until your next ten-minute recovery; with a level of Effort, it can be in long range. Only for fantastic genres.
    use: enabler
  - name: Iron Fist
    text: Your unarmed attacks do 3 more damage.
    effects:
      - target: damage
        add: 3
        when: unarmed
  - name: Iron in the Blood
    reminder: Your powers over metal work on flesh too, with a hindered attack. Used that way, Rend Metal does 5 damage and Command Metal does 7.
  - name: Iron Punch
    text: An Intellect attack at short range for 10 damage.
    reminder: Each level of Effort can instead add a target next to the first.
    use: action
    cost: 8
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 10
  - name: Joy in Small Things
    reminder: When you make an important discovery, regain 4 Intellect. Each later time gives 1 fewer, until a ten-hour recovery.
    use: enabler
  - name: Jump Attack
    reminder: Use this with a leaping attack that is your action. On a hit, succeed at a Might task of difficulty 4 to do 4 more damage and knock the foe prone. Each level of Effort adds 2 damage.
    use: enabler
    cost: 5
    pools: might
  - name: Keen Eye
    reminder: You see half again as far as others, and ignore the penalties of fog, smoke, mist, dim light and very dim light.
  - name: Knock Out
    text: A hindered melee attack with Might.
    reminder: A hit knocks a foe of level 3 or less unconscious until your next ten-minute recovery. Each level of Effort can instead raise that level by 1.
    use: action
    cost: 5
    pools: might
    attack:
      stat: might
      ease: -1
  - name: Knowing the Audience
    reminder: As a Last action, learn the mood of a group in short range (a task of difficulty 3 if they hide it). Next round, you have an asset on one task to recognize motives.
    use: action
    cost: 1
    pools: intellect
  - name: Knowing the Unknown
    reminder: Ask the GM one question, and get a general answer. The question's level runs from 1, for something you could have found out, to 7, for the obscure past.
    use: action
    cost: 6
    pools: intellect
  - name: Knowledge Expert
    reminder: Choose two skills of knowledge or science, and raise each by one rank, as far as expert.
    use: enabler
  - name: Knowledge of Nature
    reminder: You can find food and water in the wild, and herbs that give an asset on treating wounds.
  - name: Lead by Inquiry
    reminder: Allies who shared a ten-hour recovery with you are trained in perception and recognizing motives while they are in long range of you.
    use: enabler
  - name: Lend Animal Shape
    reminder: You and one ally in immediate range take your Animal Shape until your next ten-minute recovery. Each level of Effort adds an ally.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Lethal Capability
    repeatable: true
    text: Your next attack does 5 more damage.
    reminder: Choose one specific attack when you take this, and use it every time you make that attack, and for no other. You can take it again for a different attack.
    use: enabler
    grants:
      until: roll
      effects:
        - target: damage
          add: 5
          when: attack
  - name: Lethal Strike
    text: Use this with a weapon attack that is your action. It does 7 more damage.
    use: enabler
    cost: 6
    pools: speed
    grants:
      until: roll
      effects:
        - target: damage
          add: 7
          when: armed
  - name: Letting Their Guard Down
    reminder: When your disguise or deception succeeds, you also learn one minor fact.
    use: enabler
    cost: 1
    pools: intellect
  - name: Life Lessons
    text: Your next task, other than an attack or a defense, gets a free level of Effort.
    reminder: Choose two noncombat skills when you take this. Use it only with one of them, and only when you also pay for Effort.
    use: enabler
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          unless: [attack, defense]
  - name: Light Step
    reminder: You never set off anything triggered by pressure, and your wounds from falling are a step less severe.
  - name: Lighting a Fire Under Them
    reminder: As a Last action, make the next action of an ally in short range a First action, or a normal one if it would be Last. A ten-minute or longer recovery renews this.
    use: action
    once_per: ten minutes
  - name: Lightning Bolt
    text: 6 damage at long range.
    reminder: From tier 3 it leaps to a second target within short range of the first.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 6}
  - name: Lightning Hand
    text: 4 damage by touch or at long range. With no target, your weapons do 1 more until your next ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 4, optional: true}
    grants: {enabler: true, until: ten minutes, effects: {target: damage, add: 1, when: armed}}
  - name: Locate Machine
    reminder: Make an Intellect attack on a machine that you know, to track it. If it is within 10 miles, you also learn how far away it is.
    use: action
    cost: 2
    pools: intellect
  - name: Locked Skill
    repeatable: true
    reminder: One skill that you gain from Data Processor lasts until your next ten-hour recovery. You can take this ability up to three times.
    use: enabler
  - name: Longstrider
    reminder: While you are enlarged, you travel twice as fast.
  - name: Lower Temperature
    reminder: You cool everything in immediate range until your next ten-minute recovery. Wounds from hot surroundings are two steps less severe there.
    use: action
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
  - name: Machine Companion
    reminder: You have a level 3 robot as a follower, or one that you already have gains a level.
  - name: Machine Companion II
    reminder: You have a level 3 machine as a follower.
  - name: Machine Control
    text: An Intellect attack on a machine in short range. The roll counts as at least 6 (9 from tier 3), and 3 more for each level of Effort.
    reminder: While you concentrate, you command that machine until your next ten-minute recovery, or you deactivate several.
    use: action
    cost: 2
    pools: intellect
    attack:
      stat: intellect
      range: short
    grants:
      until: roll
      effects:
        - target: floor
          at_least: 6
        - target: floor
          at_least: 9
          when: tier 3
  - name: Machine Enhancement
    text: Your next Intellect roll gets a free level of Effort.
    reminder: Use this only on an Intellect action for which you also pay for Effort. You can leave it off and take a minor effect instead.
    use: enabler
    grants:
      until: roll
      effects:
        - target: free effort
          add: 1
          when: intellect
  - name: Machine Not Flesh
    text: 4 more Pool points, 1 more Edge and a second one-action recovery. Hacking is eased. Engineering treats your wounds.
    reminder: Poison, disease and vacuum do nothing to you, and neither does healing meant for flesh. A night without power costs your one-action recoveries.
    points: 4
    edge: 1
    effects: [{target: action recoveries, add: 1}, {target: ease, add: 1, skills: Hacking}, {target: machine, add: 1}]
  - name: Machine Reading
    reminder: Read a machine that you can see in short range, until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Mage Armor
    reminder: You can block with an Intellect defense roll, eased by one step (two from tier 3), until your next ten-hour recovery.
    use: action
    cost: 1
    pools: intellect
    grants:
      until: ten hours
  - name: Magic Portal
    reminder: Open a portal to a place in long range that lasts until your next ten-minute recovery. Only for settings with magic.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Magnetic Field
    reminder: For one round, metal missiles and electromagnetic attacks that you notice cannot harm you.
    use: enabler
    cost: 5
    pools: intellect
  - name: Magnetize
    reminder: Permanently magnetize or demagnetize something, as a level 5 effect, or make a field that repels metal of up to level 3. Each level of Effort raises the level by 1.
    use: action
    cost: 4
    pools: intellect
  - name: Major Illusion
    reminder: Either fill an area a long distance across with an illusory scene, or hinder the attacks and defenses of a foe in short range. Both last until your next ten-minute recovery. Each level of Effort can add a foe.
    use: action
    cost: 3
    pools: intellect
  - name: Mask
    text: Your disguise tasks are eased by three steps.
    reminder: You take on a new appearance for a day; stop this when the day is over. Only for settings with magic.
    use: action
    cost: 5
    pools: intellect
    grants:
      effects:
        - target: ease
          add: 3
          skills: Disguise
  - name: Master Entertainer
    reminder: Your Inspiring Ease lets each ally ease two tasks, or one task by two steps.
  - name: Master of Disguise
    reminder: As a Last action, put on a disguise in an instant. You have an asset on it when someone looks closely.
    use: action
    cost: 2
    pools: intellect
  - name: Master of Disguise II
    text: Your next disguise roll counts as at least 6 (9 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    reminder: You can put on the disguise as a Last action.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - target: floor
          at_least: 6
          skills: Disguise
        - target: floor
          at_least: 9
          skills: Disguise
          when: tier 3
  - name: Master of Unarmed Fighting Style
    text: Your unarmed attacks do 3 more damage.
    reminder: When you block an unarmed attack, the wound is two steps less severe.
    effects:
      - target: damage
        add: 3
        when: unarmed
  - name: Might for Mind
    reminder: You can pay Might costs from your Intellect Pool, and Intellect costs from your Might Pool.
  - name: Mighty Leap
    reminder: While you are enlarged, jump twice as far.
    use: enabler
    cost: 1
    pools: might
  - name: Mind Control
    text: An Intellect attack on a creature that you touch.
    reminder: A hit lets you control one of level 2 or less until your next ten-minute recovery. Each level of Effort can instead raise that level by 1.
    use: action
    cost: 6
    pools: intellect
    attack:
      stat: intellect
  - name: Mind for Speed
    reminder: You can pay Speed costs from your Intellect Pool, and Intellect costs from your Speed Pool.
  - name: Mind Games
    reminder: A foe loses its next turn, and is hindered on the one after.
    use: action
    cost: 4
    pools: intellect
  - name: Mind of a Leader
    reminder: Ask the GM one question about a plan. Each ally gets one asset to use in carrying it out.
    use: action
    cost: 6
    pools: intellect
  - name: Mind Reading
    text: Reading an unwilling creature in short range takes an Intellect attack.
    reminder: You read the surface thoughts of one creature in short range until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    attack:
      stat: intellect
      range: short
      optional: true
  - name: Mind Surge
    reminder: You have one more one-action recovery each day, which restores only Intellect.
  - name: Mineralization
    text: You can take one more major wound.
    effects:
      - target: major wounds
        add: 1
  - name: Minor Illusion
    reminder: Make an image with sound, an immediate distance across, that lasts until your next ten-minute recovery. Or hinder the attacks and defenses of a foe in short range for as long as you spend your actions on it.
    use: action
    cost: 1
    pools: intellect
  - name: Misdirect
    reminder: When an attack misses you, turn it on another target in immediate range. Roll with no modifiers but Effort. A hit does damage equal to the attacker's level.
    use: enabler
    cost: 3
    pools: speed
  - name: Modify Device
    reminder: In ten minutes, with an engineering task, repair a device for a time (the difficulty is its level plus 1) or improve it by 25% (difficulty 3, and it breaks at your next ten-hour recovery). It depletes on 1 to 6 on a d20, or 1 to 2 from tier 3.
    use: lengthy
    cost: 3
    pools: intellect
  - name: Moon Shape
    text: Gain 2 Might Edge and 2 Speed Edge until your next one-hour recovery.
    reminder: Meanwhile, add 8 to your Might Pool and 2 to your Speed Pool. You need moonlight, unless you apply a level of Effort. Changing back is an Intellect task of difficulty 2. Afterward you are hindered until your next one-hour recovery, or until your next ten-hour recovery if you did not feed.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: hour
      effects:
        - target: might edge
          add: 2
        - target: speed edge
          add: 2
  - name: Mount
    reminder: You have a level 3 mount as a follower, and an asset on attacks that you make while riding it.
  - name: Move Metal
    reminder: Until your next one-hour recovery, an action moves metal in short range (an Intellect attack if it is held), or hinders electronics by two steps for a round.
    use: action
    cost: 1
    pools: intellect
    grants: {until: hour}
  - name: Movement Adaptation
    reminder: Your animal form can fly a long distance, or swim. You can use this as an action or as part of another.
    use: action
    cost: 4
    pools: might
  - name: Moving Like Water
    reminder: Whenever you fail a dodge until your next ten-minute recovery, you can try a hindered block.
    use: enabler
    cost: 3
    pools: speed
    grants:
      until: ten minutes
  - name: Multiple Quarries
    reminder: You can have up to four quarries at once. Each after the first costs 2 more Intellect.
    use: enabler
  - name: Muscles of Iron
    text: Your Might actions, other than attacks, are eased until your next ten-minute recovery.
    use: enabler
    cost: 2
    pools: might
    grants:
      until: ten minutes
      effects:
        - target: ease
          add: 1
          when: might
          unless: [attack, defense]
  - name: Mystic Flurry
    text: Your unarmed attacks do 1 more damage.
    effects:
      - target: damage
        add: 1
        when: unarmed
  - name: Mystic Hand
    text: Your unarmed attacks always do 1 more damage, at no cost.
    reminder: Once a round, use this to make a wound that you are about to take a step less severe.
    use: enabler
    cost: 3
    pools: speed
    once_per: next turn
    effects:
      - target: damage
        add: 1
        when: unarmed
  - name: Mystic Step
    reminder: As a First action, teleport up to a long distance, and make an unarmed attack as an extra action. With a level of Effort, you can go to a spot that you cannot see.
    use: action
    cost: 4
    pools: speed
  - name: Natural Leader
    text: Your next roll to bargain, bluff, charm, interrogate or intimidate counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    reminder: Use it for no other task.
    use: enabler
    cost: 3
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - target: floor
          at_least: 9
          unless: [attack, defense, initiative]
        - target: floor
          at_least: 12
          unless: [attack, defense, initiative]
          when: tier 3
  - name: Natural Sneak
    text: Your next lockpicking, perception, pickpocketing or stealth roll counts as at least 6 (9 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - target: floor
          at_least: 6
          skills: [Lockpicking, Perception, Pickpocketing, Stealth]
        - target: floor
          at_least: 9
          skills: [Lockpicking, Perception, Pickpocketing, Stealth]
          when: tier 3
  - name: Naturally Strong
    text: Your next roll to carry, climb, jump or smash counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    reminder: Use it for no other task.
    use: enabler
    cost: 2
    pools: might
    once_per: action
    grants:
      until: roll
      effects:
        - target: floor
          at_least: 9
          unless: [attack, defense, initiative]
        - target: floor
          at_least: 12
          unless: [attack, defense, initiative]
          when: tier 3
  - name: Nature's Grip
    text: An Intellect attack at short range. A hit hinders the foe until your next ten-minute recovery.
    reminder: It is also rooted to the spot for that time. A level of Effort can instead make the grip do 3 damage.
    use: action
    cost: 3
    pools: intellect
    attack:
      stat: intellect
      range: short
      hinders: ten minutes
  - name: Nature's Voice
    text: An Intellect attack on a beast in long range.
    reminder: A hit calms it until your next ten-minute recovery. Each further beast costs 2 more Intellect.
    use: action
    cost: 3
    pools: intellect
    attack:
      stat: intellect
      range: long
  - name: Never Fumble
    reminder: Choose a weapon. With it, a roll of 1 brings no GM intrusion, and you can never be disarmed.
  - name: Nimble
    text: This turn, move a short distance and still act, unhindered.
    reminder: What you do must be quick, such as an attack with a light weapon.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: turn, effects: {target: swiftness, add: 1}}
  - name: Nine Lives
    reminder: When you block, you can pay for Effort with either Might or Speed.
  - {name: No Need for Weapons, text: Unarmed attacks do 2 more damage., effects: {target: damage, add: 2, when: unarmed}}
  - name: Noble Bearing
    reminder: Strangers who are not attacking listen to you for one round. Or obtain lodging, entry or an audience with no roll; if the GM calls for one anyway, you have an asset.
    use: enabler
    cost: 2
    pools: intellect
  - name: Noble Defender
    reminder: As a First action, name one ward (two from tier 3). You have an asset to find, heal, interact with and protect them. When you help with their block, dodge or Intellect defense, they get two assets.
    use: action
    cost: 2
    pools: [might, speed]
  - name: Noble Sacrifice
    reminder: After you take an attack in someone's place, strike back at once. Your attack is eased if you took it for your ward.
    use: enabler
    cost: 2
    pools: [might, speed]
  - name: Not Dead Yet
    repeatable: true
    reminder: When you would die, you are out for one round instead. Regain 1d6 + 6 Pool points, and clear one moderate and one major wound. You are hindered until your next ten-hour recovery, which also renews this. If you take it a second time, regain 1d6 + 12 and clear twice as many wounds.
    use: enabler
    once_per: ten hours
  - name: Nothing but Defend
    text: Spend your action on guard, and have an asset on your defenses until your next turn.
    use: action
    grants:
      until: next turn
      effects:
        - target: assets
          add: 1
          when: defense
  - name: Obstacle Running
    reminder: This round, ignore difficult terrain, and your tasks to get past obstacles are eased.
    use: enabler
    cost: 3
    pools: speed
  - name: On the Crew
    reminder: "As a Last action, choose a benefit for you and at least two allies that lasts until your next ten-minute recovery: do 1 more damage, ignore the first minor wound, or add 6 to the next recovery."
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: One With the Wild
    reminder: In the wilderness, until your next one-hour recovery, allies in long range gain 1 Edge in every stat and get twice as much from recoveries, and wildlife does them no harm.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: hour
  - name: Onslaught
    text: A blast of force at short range for 4 damage.
    reminder: You must see the target. You can instead attack its mind for 2 damage that ignores Armor. From tier 3, add 1 damage to either.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 4
      optional: true
  - name: Open Inner Eye
    reminder: Take a minor wound and spend ten minutes (one from tier 3) to open your inner eye until your next ten-hour recovery. Before tier 3, it hinders your perception. While it is open, you have three more actions. Detect Spirit (2 or more Intellect) senses minds in short range. Mindslice (1 Intellect) does 2 damage at short range, ignoring Armor. Sorcerous Suggestion (2 Intellect) is an Intellect attack that forces one simple action.
    use: lengthy
    cost: 2
    pools: intellect
    grants:
      until: ten hours
  - name: Out of Harm's Way
    reminder: After you dodge, move an immediate distance.
    use: enabler
    cost: 2
    pools: speed
  - name: Outlast the Foe
    text: For the rest of the fight, you have an asset on all tasks and do 1 more damage.
    reminder: Use this only after five full rounds of combat.
    use: enabler
    grants:
      until: fight
      effects:
        - target: assets
          add: 1
        - target: damage
          add: 1
          when: attack
  - name: Overwatch
    reminder: Ready a ranged attack on an area. When you make it, ignore modifiers for cover, range and visibility, and do 1 more damage.
    use: action
    cost: 2
    pools: speed
