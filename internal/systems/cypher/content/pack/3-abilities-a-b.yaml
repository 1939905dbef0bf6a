format: 1
system: cypher

abilities:
  - name: A Bit of Magic
    text: Prepare a manifest cypher, and then use it as often as you can pay. A low-power one costs 3 Intellect, a medium one 5 and, at tier 6, an advanced one 7. You can change it after a ten-hour recovery.
    reminder: Only in a setting with magic. Preparing takes ten minutes.
    holds: [{table: low, cost: 3}, {table: medium, cost: 5}, {table: advanced, cost: 7, tier: 6}]
  - name: A Smile and a Word
    reminder: When you succeed at charm, deception or intimidation, you also learn one small fact.
    use: action
  - name: Acrobatic Attack
    text: Bring it to an attack that you pay Effort for. It gets one more level free. You may take a minor effect on a 17 or 18.
    reminder: You must freely use whatever you are wearing.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: [{target: free effort, add: 1, when: [attack, with effort]}, {target: early effect, add: 1, when: [attack, with effort]}]}
  - name: Action Processor
    text: For 4 more Intellect, your Data Processor can train you in physical and combat skills too.
  - name: Adhesive Mobility
    text: Bring it to a task that depends on your grip, which is eased.
    reminder: Only in fantastic genres. You walk on walls and ceilings.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: noncombat, unless: intellect}}
    suppose: [aloft, wall at hand]
  - name: Advanced Command
    text: An Intellect attack on a creature in short range. Choose Harmful if the order would harm it, which hinders the roll. After a hit, it cannot attack the party for a round.
    reminder: On a hit it obeys you for a round. With a level of Effort, you can roll again each round until you fail.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: short}
    on_hit: {until: next turn, effects: {target: controlled, add: 1}}
    grants: {until: roll}
    options: [{name: Harmless, usual: true}, {name: Harmful, effects: {target: ease, add: -1, when: power}}]
  - name: Advantage to Disadvantage
    text: Bring it to an attack, which is hindered and can be a First action. A hit does its damage and disarms the foe. You then have an asset to intimidate that foe for the rest of the fight.
    use: enabler
    timing: first
    cost: 3
    pools: speed
    grants: {until: roll, effects: {target: ease, add: -1, when: attack}}
    on_hit: {until: fight, effects: {target: cowed, add: 1}, with: Disarmed}
  - name: Again and Again
    text: Take one extra action this turn.
    use: enabler
    cost: 6
    pools: speed
    grants: {until: turn, effects: {target: extra actions, add: 1}}
  - name: Agile Wit
    text: You can pay Speed costs with Intellect, and Intellect costs with Speed. The Edge is that of the Pool that pays.
    effects: [{target: pay with speed, add: 1, when: intellect}, {target: pay with intellect, add: 1, when: speed}]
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
    text: Every recovery gives you 1 more Might point.
    reminder: You can take this no more than three times.
    effects: {target: might recovery, add: 1}
  - name: Always Speedy
    repeatable: true
    text: Every recovery gives you 1 more Speed point.
    reminder: You can take this no more than three times.
    effects: {target: speed recovery, add: 1}
  - name: Always Tinkering
    reminder: In ten minutes, make a low-power manifest cypher (medium from tier 3, advanced at tier 6). It counts toward your limit, and replaces another if you are at it.
    use: lengthy
    makes: [{table: low}, {table: medium, tier: 3}, {table: advanced, tier: 6}]
  - name: Always Witty
    repeatable: true
    text: Every recovery gives you 1 more Intellect point.
    reminder: You can take this no more than three times.
    effects: {target: intellect recovery, add: 1}
  - name: Amazing Invulnerability
    text: Bring it to a wound from your chosen energy, even after the roll. The wound is three steps less severe.
    reminder: Only in fantastic genres. Choose one kind of energy other than kinetic when you gain this.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 3}}
    against: heat
  - name: Amazing Strength
    text: When you pay for Effort on a noncombat Might task, you get one more level free.
    effects: {target: free effort, add: 1, when: [might, noncombat, with effort]}
  - name: Amazing Tools
    text: Choose a low-power manifest cypher, and use it as often as you like for 2 Intellect. You can change it after a ten-hour recovery.
    reminder: Only in fantastic genres.
    holds: [{table: low, cost: 2}]
  - name: Analytic Processor
    text: Bring it to an Intellect task. If you fail, you take 4 Intellect damage.
    reminder: If you succeed, the GM answers one question.
    use: enabler
    cost: 4
    pools: intellect
    grants: {until: roll, effects: {target: backfire, add: 4, when: [intellect, noncombat]}}
  - name: Anecdote
    text: Talk for a minute about one noncombat task. Until your next one-hour recovery, listeners who are not trained in it can bring this to it, to ease it.
    reminder: You can make a neutral crowd friendly instead.
    use: lengthy
    cost: 2
    pools: intellect
    grants: {until: hour, brought: {effects: {target: ease, add: 1, when: noncombat, unless: trained}}}
    to: anyone
    targets: 10
  - name: Animal Scrying
    reminder: While in animal form, share the senses of a friendly animal within a mile until your next ten-minute recovery. With a level of Effort, you can do it in any form.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes}
  - name: Animal Senses and Sensibilities
    text: An attacker gains nothing from surprising you.
    reminder: You are warned of an ambush or a trap of up to level 4.
    ignores: [Surprise, Shot From Hiding]
  - name: Animal Shape
    text: Become an animal, from a rat's size to your own, until your next recovery. Your unarmed attacks do 4 damage, or 2 if you are small. Bring it to a task that needs hands, which is hindered. Each level of Effort can give an asset on a skill that you name.
    reminder: You have one of the animal's traits, and cannot speak. A level of Effort can buy speech or a hybrid form instead.
    use: action
    cost: 3
    pools: intellect
    grants: {until: action, effects: {target: transformation, add: 1}, brought: {effects: {target: ease, add: -1, when: noncombat}}}
    options:
      - {name: Full Size, effects: {target: damage, add: 2, when: unarmed}}
      - {name: Small}
    per_effort: {skills: 1}
  - name: Apportation
    reminder: Summon a piece of ordinary equipment. Once between ten-hour recoveries, you can summon something that the GM picks at random.
    use: action
    cost: 4
    pools: intellect
  - name: Arc Spray
    text: Bring it to your first attack of the turn, with a ranged weapon. You make up to three, each hindered.
    reminder: The weapon must be rapid-fire, and the three targets next to each other.
    use: enabler
    cost: 3
    pools: speed
    grants:
      until: turn
      effects: [{target: extra attacks, add: 2, when: [ranged, armed]}, {target: ease, add: -1, when: [ranged, armed]}]
    suppose: firearm
  - name: Arcane Flight
    reminder: Fly as fast as you move on land until your next ten-minute recovery. Each level of Effort lets one more creature fly.
    use: action
    cost: 3
    pools: intellect
    grants: {until: ten minutes}
    suppose: aloft
  - name: Arcane Teleportation
    text: From tier 5 you can pay 5 Intellect to go a long distance, and at tier 6 you can pay 6 to go anywhere on the planet.
    reminder: Teleport to a spot that you can see in short range. Each level of Effort adds a short distance, reaches a spot that you cannot see, or brings one passenger. It brings two over a long distance, and three across the planet.
    use: action
    cost: 4
    pools: intellect
    options: [{name: Short, usual: true}, {name: Long, cost: 1, tier: 5, metres: 30}, {name: Planetary, cost: 2, tier: 6, situational: true}]
    suppose: jump
    metres: 16
  - name: Armored Beast
    text: Your beast companion has 2 more Armor.
    improves: {of: Beast Companion, armor: 2}
  - name: Armored Body
    rank: 2
    text: You ignore minor wounds, and can take one more moderate wound and one more major wound.
    reminder: Only in fantastic genres.
    effects: [{target: wound steps, add: 1, when: minor wound}, {target: moderate wounds, add: 1}, {target: major wounds, add: 1}]
  - name: Armoring Debris
    text: Your blocks are eased by one more step until your next ten-minute recovery.
    use: action
    cost: 5
    pools: intellect
    grants: {until: ten minutes, effects: {target: ease, add: 1, when: block}}
  - name: Assassin Strike
    text: Bring it to an attack on a foe who is unaware of you, for 6 more damage. This adds to From the Shadows.
    use: enabler
    cost: 5
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 6, when: [attack, unaware foe]}}
  - name: Astonishing Teleport
    text: Once a round, teleport and still have your action.
    reminder: Choose one. Go an immediate distance and then take a First action; take an action and then go a short distance; or go a long distance, which does take your action, as a Last one.
    use: enabler
    once_per: next turn
    suppose: [jump, after acting]
    metres: 16
  - name: Attack Flourish
    text: After you attack, an ally gets an asset on their next task.
    reminder: Each attack inspires one watcher in short range, who must use it within a round or two.
    use: enabler
    needs: has attacked
    to: ally
    grants: {until: roll, effects: {target: assets, add: 1}}
  - name: Attention to Detail
    text: Bring it to a task that is not an attack. It becomes a Last action, and gains an asset.
    use: enabler
    timing: last
    grants: {until: roll, effects: {target: assets, add: 1, unless: [attack, defense, initiative]}}
    situational: true
  - name: Attenuate Threat
    text: After you attack as a Last action, ignore one wound that you take before your next turn. You can use it after the roll.
    use: enabler
    needs: [last action, has attacked]
    once_per: next turn
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 3}}
  - name: Audacious Blast
    text: Bring it to a ranged attack. It does 2 more damage, or 1 less if you choose to disarm. The GM may intrude on a roll of 1 to 3.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: risk, at_least: 3, when: ranged}}
    options:
      - {name: Damage, effects: {target: damage, add: 2, when: ranged}}
      - {name: Disarm, reminder: A hit disarms the foe., effects: {target: damage, add: -1, when: ranged}}
  - name: Automaton Armor Upgrade
    text: Until your next one-hour recovery, your automaton is light armor that you freely use. Your blocks are eased and your dodges hindered. Other armor that you wear counts for nothing meanwhile.
    use: enabler
    cost: 3
    pools: intellect
    grants:
      until: hour
      effects:
        - {target: ease, add: 1, when: block, group: automaton armor}
        - {target: ease, add: -1, when: dodge, group: automaton armor}
        - {target: replaces armor, add: 1}
  - name: Automaton Assistant
    text: You have a level 2 automaton as a follower. A few minutes of your care restore 2 of its health.
    use: lengthy
    summons: {level: 2, tags: machine, care: 2}
  - name: Automaton Cypher Upgrade
    text: You can have one more cypher until your next ten-hour recovery.
    use: enabler
    cost: 3
    pools: intellect
    grants: {until: ten hours, effects: {target: cypher limit, add: 1}}
  - name: Automaton Evolution
    text: One of your automatons gains a level. You can take this more than once.
    repeatable: true
    improves: {of: [Automaton Assistant, Automaton Fleet, Expert Automaton], level: 1}
  - name: Automaton Fleet
    text: You have four level 2 automatons as followers.
    use: lengthy
    summons: {level: 2, count: 4, tags: machine}
  - name: Automaton Flight Upgrade
    reminder: Your automaton can fly a long distance, or 20 feet when it carries you.
    suppose: [jump, for a follower]
    metres: 30
  - name: Automaton Force Field Upgrade
    text: Until your next ten-minute recovery, your automaton keeps up a force field over the immediate area around you. Wounds to you and your allies there are one step less severe, and friendly NPCs take 3 less damage.
    reminder: The field is level 5, and stops only what comes through it.
    use: enabler
    grants: {until: ten minutes}
    zone: {around: true, radius: 2, allies: {effects: [{target: wound steps, add: 1}, {target: armor, add: 3}]}}
  - name: Automaton Heavy Armor Upgrade
    text: Until your next one-hour recovery, your automaton is heavy armor that you freely use. Your blocks are eased and your dodges hindered, each by three steps. Other armor that you wear counts for nothing meanwhile.
    use: enabler
    cost: 6
    pools: intellect
    grants:
      until: hour
      effects:
        - {target: ease, add: 3, when: block, group: automaton armor}
        - {target: ease, add: -3, when: dodge, group: automaton armor}
        - {target: replaces armor, add: 1}
  - name: Automaton Turret Upgrade
    text: As a Last action, fire your automaton as a turret, for 7 damage at very long range. The attack is eased if it is crewed, and hindered if it fires alone.
    reminder: It takes an action to become a turret first, and counts as a heavy weapon.
    use: action
    timing: last
    attack: {stat: speed, range: very long, damage: 7}
    grants: {until: roll}
    options:
      - {name: Crewed, effects: {target: ease, add: 1, when: power}}
      - {name: Alone, effects: {target: ease, add: -1, when: power}}
  - name: Awareness
    reminder: You sense living things within long range until your next ten-minute recovery.
    use: action
    cost: 3
    pools: intellect
    grants: {until: ten minutes}
  - name: Awesome Force Field
    text: Until your next ten-minute recovery, you can block with Intellect, and that is eased. Once a round, bring it to such a block for 5 Intellect, even after the roll, to negate the wound.
    reminder: Only in fantastic genres. Negating a wound drops the field until your next turn. With a level of Effort, make a level 6 force field within short range.
    use: action
    pools: intellect
    grants:
      until: ten minutes
      effects: {target: ease, add: 1, when: [block, intellect]}
      brought: {cost: 5, once_per: next turn, effects: {target: wound steps, add: 3, when: [block, intellect]}}
    late: true
  - name: Axe Hook
    text: Bring it to an attack with an axe. It does 1 less damage to hinder the foe until your next turn, or 2 less to disarm it.
    use: enabler
    cost: 1
    pools: might
    grants: {until: roll}
    options:
      - {name: Hinder, effects: {target: damage, add: -1, when: axes}, on_hit: {until: next turn, effects: {target: ease, add: -1}}}
      - {name: Disarm, effects: {target: damage, add: -2, when: axes}, on_hit: {until: fight, reminder: It has dropped its weapon or shield.}}
  - name: Bad Medicine
    text: An eased Intellect or Speed attack in immediate range. On a hit, the foe loses its next turn or, with two levels of option Effort, is unconscious until your next recovery.
    reminder: You need a medical kit, and an earlier action to prepare.
    use: action
    cost: 2
    pools: [intellect, speed]
    attack: {stat: intellect, or: speed, range: immediate, ease: 1}
    on_hit: {until: next turn, effects: {target: stunned, add: 1}}
    upgrades: [{effort: 2, on_hit: {until: action, effects: [{target: stunned, add: 1}, {target: helpless, add: 1}]}}]
  - name: Band of Followers
    text: You have four level 3 followers. Each counts as level 4 at three skills.
    use: lengthy
    summons: {level: 3, count: 4, skills: 3}
  - name: Basic Follower
    repeatable: true
    text: You have a level 2 follower, who counts as level 3 at charm and one other skill. You can take this more than once.
    use: lengthy
    summons: {level: 2, skills: 2, good_at: Charm}
  - name: Basic Necromancy
    text: A corpse becomes a level 1 follower until your next one-hour recovery. You can have one at a time.
    reminder: It must be of your size and in immediate range. You cannot raise it again if it is killed.
    use: action
    cost: 3
    pools: intellect
    summons: {level: 1, until: hour, tags: undead}
  - name: Basic Necromancy II
    text: As a Last action, make a corpse a level 1 follower until your next one-hour recovery.
    reminder: It must be of your size and in immediate range. You can raise it again if it is killed.
    use: action
    timing: last
    cost: 3
    pools: intellect
    summons: {level: 1, count: 20, until: hour, tags: undead}
  - name: Battle Competence
    text: You freely use all weapons and armor.
    frees_all: true
    reminder: As an action, learn the levels of three creatures in short range.
    use: action
  - name: Beast Betterment
    text: Use it before a recovery that you take beside your beast companion. That recovery restores 3 more points.
    use: enabler
    grants: {until: action, effects: {target: recovery, add: 3}}
    suppose: follower
  - name: Beast Call
    text: Call a level 4 beast as a follower.
    reminder: It helps only for as long as you spend your actions on it.
    use: action
    cost: 5
    pools: intellect
    summons: {level: 4, tags: animal}
  - name: Beast Communication
    reminder: Exchange simple ideas with a creature that cannot speak.
    use: action
    cost: 2
    pools: intellect
  - name: Beast Companion
    repeatable: true
    text: You have a level 2 beast as a follower.
    reminder: You can take this more than once only if your focus is Controls Beasts.
    use: lengthy
    summons: {level: 2, tags: animal}
  - name: Beast Eyes
    reminder: Share the senses of your beast companion, while it is within a mile, until your next ten-minute recovery.
    use: action
    cost: 3
    pools: intellect
    grants: {until: ten minutes}
  - name: Beast Form
    text: As a beast, you gain 4 Might, 2 Speed, 1 Might Edge and 1 Speed Edge, and can take one more moderate wound, but spend no Intellect. Your unarmed attacks count as a light weapon or as a medium one (4 damage, not eased). Once you stop it, you are hindered until your next one-hour recovery or, if unfed, by two steps until your next ten-hour one.
    reminder: You must change on five nights a month, and you attack everyone in short range. Changing back is an Intellect task of difficulty 4. With a level of Effort, an action and such a task, you change at will.
    use: enabler
    pools: might
    grants:
      after: {conditions: [Fed, Unfed]}
      effects:
        - {target: transformation, add: 1}
        - {target: might, add: 4}
        - {target: speed, add: 2}
        - {target: might edge, add: 1}
        - {target: speed edge, add: 1}
        - {target: moderate wounds, add: 1, group: beast form}
        - {target: no intellect, add: 1}
    options:
      - {name: Light}
      - name: Medium
        effects: [{target: damage, add: 2, when: unarmed, group: beast form}, {target: ease, add: -1, when: unarmed, group: beast form}]
  - name: Beast Healing
    text: Heal any one wound. A ten-hour recovery renews this.
    reminder: Use it only as you change form.
    use: enabler
    once_per: ten hours
    heals: {clears: {minor: 1, moderate: 1, major: 1}}
  - name: Beast Senses
    text: An asset on perception and initiative, or two in beast form.
    reminder: In beast form you cannot be surprised.
    effects:
      - {target: assets, add: 1, skills: Perception, unless: initiative}
      - {target: assets, add: 1, skills: Perception, when: transformed, unless: initiative}
      - {target: assets, add: 1, when: initiative}
      - {target: assets, add: 1, when: [initiative, transformed]}
  - name: Better Sneak Attack
    text: Bring it to a Sneak Attack, which gains an asset. After a hit, the foe takes 5 more damage on its next turn, ignoring Armor.
    reminder: The GM clears it if the foe is tended first.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, when: light weapon}}
    on_hit: {until: next turn, effects: {target: ongoing damage, add: 5}}
    suppose: hampered foe
  - name: Bigger
    text: When you Enlarge, pay 1 more Might to grow to 12 feet. In all, you can then take two more moderate wounds, your unarmed attacks do 6 damage, and your dodges are hindered by two steps. Bring it to a task where size helps, for an asset. Edge comes off this and Enlarge only once.
    use: enabler
    cost: 1
    pools: might
    grants:
      until: action
      effects:
        - {target: moderate wounds, add: 1, when: transformed, group: size}
        - {target: damage, add: 2, when: [unarmed, transformed], group: size}
        - {target: ease, add: -1, when: [dodge, transformed], group: size}
        - {target: size, at_least: 2}
      brought: {effects: {target: assets, add: 1, when: noncombat, group: size}}
    during: Enlarge
    joins: true
  - name: Bigger Animal Shape
    text: Use it in your Animal Shape to be twice the size. You can take one more moderate wound and your unarmed attacks gain an asset and 4 damage, but your dodges are hindered. Bring it to a task where size helps, for an asset.
    use: enabler
    needs: transformed
    grants:
      until: action
      effects:
        - {target: moderate wounds, add: 1, when: transformed}
        - {target: damage, add: 4, when: [unarmed, transformed]}
        - {target: assets, add: 1, when: [unarmed, transformed]}
        - {target: ease, add: -1, when: [dodge, transformed]}
      brought: {effects: {target: assets, add: 1, when: noncombat}}
  - name: Bigger Beast Form
    text: Use it in your Beast Form to grow to 12 feet. Your unarmed attacks gain an asset and count as a heavy weapon (6 damage, not eased), but your dodges are hindered. You keep the form's one more moderate wound. Bring it to a task where size helps, for an asset.
    use: enabler
    needs: transformed
    grants:
      effects:
        - {target: moderate wounds, add: 1, when: transformed, group: beast form}
        - {target: damage, add: 4, when: [unarmed, transformed], group: beast form}
        - {target: ease, add: -1, when: [unarmed, transformed], group: beast form}
        - {target: assets, add: 1, when: [unarmed, transformed]}
        - {target: ease, add: -1, when: [dodge, transformed]}
      brought: {effects: {target: assets, add: 1, when: noncombat}}
  - name: Black Thumb
    reminder: Work on machines takes you half the time.
  - name: Blast
    text: An Intellect attack at short range for 4 damage. Or bring it to another attack ability, for 1 more damage.
    reminder: It cuts material of up to level 5. A level of Effort cuts material one level higher, or gives you fine control, as a Last action, until your next ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, damage: 4, optional: true}
    grants: {enabler: true, until: roll, effects: {target: damage, add: 1, when: power}}
  - name: Blast Evil
    text: An Intellect attack on up to three targets, for 3 damage each. Undead, demons and spirits take 3 more.
    reminder: They must be in one immediate area next to you. Anyone who is possessed gets a new chance to resist.
    use: action
    cost: 4
    pools: intellect
    targets: 3
    attack: {stat: intellect, range: short, damage: 3}
    grants: {until: roll, effects: [{target: damage, add: 0, when: power}, {target: damage, add: 3, when: [power, evil foe]}]}
  - name: Blend In
    text: Two assets on dodging and stealth until your next ten-minute recovery.
    reminder: Creatures of level 3 or lower ignore you; for higher ones, make an Intellect task. Stop it if you do anything conspicuous.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes, effects: [{target: assets, add: 2, when: dodge}, {target: assets, add: 2, skills: Stealth}]}
  - name: Blink of an Eye
    text: As a Last action, move up to 1,000 feet, unhindered.
    reminder: Only in fantastic genres.
    use: action
    timing: last
    cost: 4
    pools: speed
    grants: {until: turn, effects: {target: free move, at_least: 75}}
  - name: Blood Fever
    text: Bring it to an attack, a defense or intimidation when you have a Pool at 0, two or more moderate wounds, or a major one. The roll gains an asset.
    reminder: Choose attack or defense; you cannot have the asset on both.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, when: attack}
        - {target: assets, add: 1, when: defense}
        - {target: assets, add: 1, skills: Intimidation}
    suppose: very wounded
  - name: Blood Sorcery
    text: Take a moderate wound to gain 1 Edge in a Pool of your choice, for as long as you have a moderate or major wound. More wounds give no more Edge.
    use: enabler
    wounds: moderate
    grants: {}
    options:
      - {name: Intellect, effects: {target: intellect edge, add: 1, when: wounded}}
      - {name: Might, effects: {target: might edge, add: 1, when: wounded}}
      - {name: Speed, effects: {target: speed edge, add: 1, when: wounded}}
  - name: Body as a Tool
    text: An asset on athletics and gymnastics.
    effects: {target: assets, add: 1, skills: [Athletics, Gymnastics]}
  - name: Bolt Rider
    text: As your action, move up to a long distance this turn, unhindered.
    reminder: You must see the spot, with no barrier in the way.
    use: action
    cost: 4
    pools: intellect
    grants: {until: turn, effects: {target: long move, at_least: 2}}
  - name: Bolts of Power
    text: Intellect attacks on up to four targets in short range. Each does 4 damage, or 1 on a miss.
    use: action
    cost: 5
    pools: intellect
    targets: 4
    attack: {stat: intellect, range: short, damage: 4, miss: 1}
  - name: Bone Lore
    reminder: As a Last action, learn a corpse's species, and how and when it died.
    use: action
    timing: last
    cost: 1
    pools: intellect
  - name: Born to Pilot
    text: Bring it to a roll to pilot a spacecraft. It counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. A recovery renews it.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, skills: Piloting Spacecraft}
        - {target: floor, at_least: 12, when: tier 3, skills: Piloting Spacecraft}
  - name: Bouncing Shield
    text: Throw your shield at up to three targets in short range. Each attack is eased and does 2 damage, as a light weapon does. With a level of option Effort, a hit hinders the foe for a round.
    reminder: It comes back if you succeed at a Speed task of difficulty 2.
    use: action
    cost: 3
    pools: speed
    targets: 3
    attack: {stat: speed, range: short, damage: 2, ease: 1}
    upgrades: [{effort: 1, on_hit: {until: next turn, effects: {target: ease, add: -1}}}]
  - name: Brainwashing
    text: An Intellect attack by touch. A hit takes hold of a creature of level 3 or lower until your next ten-minute recovery. Each level of Effort raises that level by 1. While it is held, it cannot attack the party.
    reminder: You control what it does meanwhile.
    use: action
    cost: 6
    pools: intellect
    per_effort: {level: 1}
    attack: {stat: intellect}
    on_hit: {until: ten minutes, level: 3, reminder: It obeys whoever brainwashed it., effects: {target: controlled, add: 1}}
  - name: Brawler
    reminder: Improves your unarmed attacks. The GM may fill in a damage bonus.
    fill_in: {target: damage, add: 1, when: unarmed}
  - name: Brew Potion
    reminder: In ten minutes, make a low-power manifest cypher (medium from tier 3, advanced at tier 6). It counts toward your limit.
    use: lengthy
    makes: [{table: low}, {table: medium, tier: 3}, {table: advanced, tier: 6}]
  - name: Brute Squad
    text: Take an extra action this turn.
    reminder: It must be a second Might task.
    use: enabler
    cost: 8
    pools: might
    grants: {until: turn, effects: {target: extra actions, add: 1}}
    suppose: might attacks
  - name: Brute Strike
    text: Bring it to a Might attack, for 6 more damage. You cannot use it two rounds in a row.
    use: enabler
    cost: 4
    pools: might
    once_per: after next turn
    grants: {until: roll, effects: {target: damage, add: 6, when: [attack, might]}}
  - name: Built to Hack
    text: Bring it to a roll to hack an unthinking machine. It counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants: {until: roll, effects: [{target: floor, at_least: 9, skills: Hacking}, {target: floor, at_least: 12, when: tier 3, skills: Hacking}]}
  - name: Burgle
    text: Use it after you succeed at stealth, to take an extra action this turn.
    reminder: That action must pick a lock, palm an object, move a long distance, or attack with a light weapon in immediate range.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: turn, effects: {target: extra actions, add: 1}}
    suppose: [surprised foe, light weapon at hand]
