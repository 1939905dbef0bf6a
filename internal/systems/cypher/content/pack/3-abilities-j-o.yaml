format: 1
system: cypher

abilities:
  - name: Joy in Small Things
    text: Use it when you make an important discovery, to regain 4 Intellect. Each later use gives 1 less, until a ten-hour recovery.
    use: enabler
    heals: {points: 4, pool: intellect, dwindles: ten hours}
    situational: true
  - name: Jump Attack
    text: Bring it to a leaping melee attack, even after the roll. A hit does 4 more damage and knocks the foe prone. Each level of option Effort adds 2 damage.
    reminder: You must first succeed at a Might task of difficulty 4.
    use: enabler
    cost: 5
    pools: might
    late: true
    grants: {until: roll, effects: {target: damage, add: 4, when: melee}, per_effort: {target: damage, add: 2, when: melee}}
    on_hit:
      until: after next turn
      effects: [{target: ease, add: -1, when: against melee}, {target: ease, add: 1, when: against ranged}]
  - name: Keen Eye
    text: Mist and dim or very dim light do not hinder your attacks.
    reminder: Fog and smoke count as mist. You see half again as far as others.
    ignores: [Mist, Dense Mist, Dim Light, Very Dim Light]
  - name: Knock Out
    text: A hindered melee attack with Might. A hit knocks a foe of level 3 or less unconscious until your next ten-minute recovery. Each level of Effort can raise that level by 1.
    use: action
    cost: 5
    pools: might
    per_effort: {level: 1}
    attack: {stat: might, ease: -1}
    on_hit: {until: ten minutes, level: 3, effects: [{target: stunned, add: 1}, {target: helpless, add: 1}]}
  - name: Knowing the Audience
    text: As a Last action, gain an asset on your next roll to recognize motives.
    reminder: You learn the mood of a group in short range (a task of difficulty 3 if they hide it). The roll must come next round.
    use: action
    timing: last
    cost: 1
    pools: intellect
    grants: {until: roll, effects: {target: assets, add: 1, skills: Recognizing Motive}}
  - name: Knowing the Unknown
    reminder: Ask the GM one question, and get a general answer. The question's level runs from 1, for something you could have found out, to 7, for the obscure past.
    use: action
    cost: 6
    pools: intellect
  - name: Knowledge Expert
    text: Name two skills, and each rises by one rank, as far as expert.
    reminder: They must be skills of knowledge or science.
    use: lengthy
    handler: raise skills
    amount: 2
    grants: {}
  - name: Knowledge of Nature
    text: Bring it to treating a wound when you can gather herbs, for an asset.
    reminder: You can find food and water in the wild.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, skills: Healing}}
  - name: Lead by Inquiry
    text: Name allies who shared a ten-hour recovery with you. Until the next one, they are trained in perception and recognizing motives.
    reminder: It counts only while they are in long range of you.
    use: enabler
    to: ally
    targets: 10
    grants: {until: ten hours, effects: {target: ease, add: 1, skills: [Perception, Recognizing Motive], unless: trained}}
  - name: Lend Animal Shape
    text: You and one ally are transformed until a ten-minute recovery. Each level of Effort can add an ally.
    reminder: Allies must be in immediate range. Each of you has the benefits and limits of your Animal Shape.
    use: action
    cost: 6
    pools: intellect
    to: anyone
    targets: 2
    per_effort: {targets: 1}
    grants: {until: ten minutes, effects: {target: transformation, add: 1}}
  - name: Lethal Capability
    repeatable: true
    text: Choose one specific attack each time that you take this. Bring it to that attack, for 5 more damage.
    use: enabler
    grants: {until: roll, effects: {target: damage, add: 5, when: attack}}
  - name: Lethal Strike
    text: Use this with a weapon attack that is your action. It does 7 more damage.
    use: enabler
    cost: 6
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 7, when: armed}}
  - name: Letting Their Guard Down
    reminder: When your disguise or deception succeeds, you also learn one minor fact.
    use: enabler
    cost: 1
    pools: intellect
  - name: Life Lessons
    text: Choose two noncombat skills when you take this. Bring it to a roll of either on which you pay for Effort, for a free level.
    use: enabler
    grants: {until: roll, effects: {target: free effort, add: 1, when: [noncombat, with effort]}}
  - name: Light Step
    text: Use it when you fall, and the wound is a step less severe.
    reminder: You never set off anything triggered by pressure.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 1, unless: [block, dodge]}}
    situational: true
  - name: Lighting a Fire Under Them
    text: As a Last action, spur an ally on. In their next turn, an action can be a First one, and a Last action can be taken in the usual order. A ten-minute recovery renews it.
    reminder: They must be in short range.
    use: action
    timing: last
    once_per: ten minutes
    to: ally
    grants: {until: turn, with: Spurred On}
    suppose: spur
  - name: Lightning Bolt
    text: As a Last action, make an Intellect attack at long range for 6 damage. From tier 3 it takes a second target.
    reminder: The second must be within short range of the first.
    use: action
    timing: last
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 6}
    upgrades: [{needs: tier 3, targets: 1}]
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
    text: Name those whom it covers. Until your next ten-minute recovery, each can bring it to a wound from hot surroundings, which is two steps less severe.
    reminder: It covers only those in immediate range of you.
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten minutes, brought: {effects: {target: wound steps, add: 2}}}
    late: true
    to: anyone
    targets: 10
    situational: true
  - name: Machine Companion
    text: You have a level 3 robot as a follower, or one that you already have gains a level.
    use: lengthy
    summons: {level: 3, tags: machine}
    improves: {of: [Machine Companion II, Improved Machine Companion, Automaton Assistant, Automaton Fleet, Expert Automaton], level: 1}
  - name: Machine Companion II
    text: You have a level 3 machine as a follower.
    use: lengthy
    summons: {level: 3, tags: machine}
  - name: Machine Control
    text: An Intellect attack on a machine in short range. The roll counts as at least 6 (9 from tier 3), and 3 more for each level of Effort. After a hit, it cannot attack the party until your next ten-minute recovery.
    reminder: While you concentrate, you command that machine until your next ten-minute recovery, or you deactivate several.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, only: [machine]}
    grants: {until: roll, effects: [{target: floor, at_least: 6, when: power}, {target: floor, at_least: 9, when: [power, tier 3]}]}
    on_hit: {until: ten minutes, effects: {target: controlled, add: 1}}
  - name: Machine Enhancement
    text: Bring it to an Intellect action on which you pay for Effort, for a free level.
    reminder: You can leave it off and take a minor effect instead.
    use: enabler
    grants: {until: roll, effects: {target: free effort, add: 1, when: [intellect, with effort], unless: defense}}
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
    grants: {until: ten minutes}
  - name: Mage Armor
    text: Until your next ten-hour recovery, you can block with Intellect, and such a block is eased by one step (two from tier 3).
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten hours, effects: [{target: ease, add: 1, when: [block, intellect]}, {target: ease, add: 1, when: [block, intellect, tier 3]}]}
  - name: Magic Portal
    reminder: Open a portal to a place in long range that lasts until your next ten-minute recovery. Only for settings with magic.
    use: action
    cost: 6
    pools: intellect
    grants: {until: ten minutes}
    suppose: [jump, through walls]
    metres: 30
  - name: Magnetic Field
    text: Until your next turn, ranged attacks do not wound you. You can use it after a defense roll.
    reminder: It stops only metal missiles and electromagnetic attacks, and only those that you notice.
    use: enabler
    cost: 5
    pools: intellect
    late: true
    grants: {until: next turn, effects: {target: wound steps, add: 3, when: against ranged}}
  - name: Magnetize
    reminder: Permanently magnetize or demagnetize something, as a level 5 effect, or make a field that repels metal of up to level 3. Each level of Effort raises the level by 1.
    use: action
    cost: 4
    pools: intellect
  - name: Major Illusion
    text: With no roll, hinder the attacks and defenses of a foe in short range until your next ten-minute recovery. Each level of Effort can add a foe.
    reminder: With no target, fill an area a long distance across with an illusory scene for that time.
    use: action
    cost: 3
    pools: intellect
    per_effort: {targets: 1}
    attack: {stat: intellect, range: short, automatic: true, optional: true}
    on_hit: {until: ten minutes, effects: [{target: ease, add: -1, when: attack}, {target: ease, add: -1, when: defense}]}
  - name: Mask
    text: Your disguise tasks are eased by three steps.
    reminder: You take on a new appearance for a day; stop this when the day is over. Only for settings with magic.
    use: action
    cost: 5
    pools: intellect
    grants: {effects: {target: ease, add: 3, skills: Disguise}}
  - name: Master Entertainer
    text: Your Inspiring Ease lets each ally ease two tasks, or one task by two steps.
  - name: Master of Disguise
    text: As a Last action, put on a disguise in an instant. Until you stop this, bring it to a disguise roll when someone looks closely, for an asset.
    use: action
    timing: last
    cost: 2
    pools: intellect
    grants: {brought: {effects: {target: assets, add: 1, skills: Disguise}}}
  - name: Master of Disguise II
    text: Your next disguise roll counts as at least 6 (9 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    reminder: You can put on the disguise as a Last action.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects: [{target: floor, at_least: 6, skills: Disguise}, {target: floor, at_least: 9, skills: Disguise, when: tier 3}]
  - name: Master of Unarmed Fighting Style
    text: Your unarmed attacks always do 3 more damage. Bring it to a successful block of an unarmed attack, and the wound is two steps less severe in place of one.
    use: enabler
    late: true
    effects: {target: damage, add: 3, when: unarmed}
    grants: {until: roll, effects: {target: wound steps, add: 1, when: [block, against melee]}}
    against: unarmed
  - name: Might for Mind
    text: You can pay Might costs with Intellect, and Intellect costs with Might. The Edge is that of the Pool that pays.
    effects: [{target: pay with might, add: 1, when: intellect}, {target: pay with intellect, add: 1, when: might}]
  - name: Mighty Leap
    reminder: While you are enlarged, jump twice as far.
    use: enabler
    cost: 1
    pools: might
    needs: transformed
  - name: Mind Control
    text: An Intellect attack on a creature that you touch. A hit takes hold of one of level 2 or less until your next ten-minute recovery. Each level of Effort can raise that level by 1. While it is held, it cannot attack the party.
    reminder: You control what it does.
    use: action
    cost: 6
    pools: intellect
    per_effort: {level: 1}
    attack: {stat: intellect}
    on_hit: {until: ten minutes, level: 2, effects: {target: controlled, add: 1}}
  - name: Mind for Speed
    text: You can pay Speed costs with Intellect, and Intellect costs with Speed. The Edge is that of the Pool that pays.
    effects: [{target: pay with speed, add: 1, when: intellect}, {target: pay with intellect, add: 1, when: speed}]
  - name: Mind Games
    text: An Intellect attack at short range. On a hit, the foe loses its next turn. It is hindered on the turn after that.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: short}
    on_hit: {until: next turn, then: Off Balance, effects: {target: stunned, add: 1}}
  - name: Mind of a Leader
    text: Name your allies. Each can bring this to one roll to carry out your plan, for an asset.
    reminder: Ask the GM one question about the plan.
    use: action
    cost: 6
    pools: intellect
    to: ally
    targets: 10
    grants: {until: ten hours, brought: {once_per: ten hours, effects: {target: assets, add: 1, unless: defense}}}
  - name: Mind Reading
    text: Reading an unwilling creature in short range takes an Intellect attack.
    reminder: You read the surface thoughts of one creature in short range until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, optional: true}
    grants: {until: ten minutes}
  - name: Mind Surge
    text: You have one more one-action recovery each day.
    reminder: It restores only Intellect.
    effects: {target: action recoveries, add: 1}
  - name: Mineralization
    text: You can take one more major wound.
    effects: {target: major wounds, add: 1}
  - name: Minor Illusion
    text: With no roll, hinder the attacks and defenses of a foe in short range until your next turn.
    reminder: Spending your action on it keeps that going for another round, at no cost. With no target, make an image with sound, an immediate distance across, that lasts until your next ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, automatic: true, optional: true}
    on_hit: {until: next turn, effects: [{target: ease, add: -1, when: attack}, {target: ease, add: -1, when: defense}]}
  - name: Misdirect
    text: When an attack misses you, turn it on another target in immediate range. Nothing but Effort eases the roll. A hit does damage equal to the attacker's level.
    reminder: The attack must have missed you, and not only been blocked.
    use: enabler
    cost: 3
    pools: speed
    needs: defended
    attack: {stat: speed, redirects: true}
  - name: Modify Device
    reminder: In ten minutes, with an engineering task, repair a device for a time (the difficulty is its level plus 1) or improve it by 25% (difficulty 3, and it breaks at your next ten-hour recovery). It depletes on 1 to 6 on a d20, or 1 to 2 from tier 3.
    use: lengthy
    cost: 3
    pools: intellect
  - name: Moon Shape
    text: Until your next one-hour recovery you are transformed, with 8 more Might, 2 more Speed, 2 more Might Edge and 2 more Speed Edge. Afterward you are hindered until your next one-hour recovery or, if you stop it as Moon-Starved, your next ten-hour one.
    reminder: You need moonlight, unless you apply a level of Effort. Changing back is an Intellect task of difficulty 2.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: hour
      effects:
        - {target: transformation, add: 1}
        - {target: might, add: 8}
        - {target: speed, add: 2}
        - {target: might edge, add: 2}
        - {target: speed edge, add: 2}
      after: {conditions: [Fed, Moon-Starved]}
  - name: Mount
    text: You have a level 3 mount as a follower. Bring Mounted Attack to an attack from its back.
    use: lengthy
    summons: {level: 3, tags: [animal, large]}
  - name: Move Metal
    text: Until your next one-hour recovery, you can use it on electronics in short range, as an action that costs nothing, to hinder them by two steps for a round.
    reminder: An action can move metal in short range instead, with an Intellect attack if it is held.
    use: action
    cost: 1
    pools: intellect
    grants: {until: hour}
    attack: {stat: intellect, range: short, automatic: true, lasting: true}
    on_hit: {until: next turn, effects: {target: ease, add: -2}}
  - name: Movement Adaptation
    reminder: Your animal form can fly a long distance, or swim. You can use this as an action or as part of another.
    use: enabler
    cost: 4
    pools: might
    needs: transformed
    suppose: jump
    metres: 30
  - name: Moving Like Water
    text: Whenever you fail a dodge until your next ten-minute recovery, you roll a hindered block.
    use: enabler
    cost: 3
    pools: speed
    grants: {until: ten minutes, effects: [{target: second defense, add: 1, when: dodge}, {target: ease, add: -1, when: [block, retry]}]}
  - name: Multiple Quarries
    text: You can have up to four quarries at once. Use this for each after the first, which costs 2 more Intellect.
    use: enabler
    cost: 2
    pools: intellect
  - name: Muscles of Iron
    text: Your Might actions, other than attacks, are eased until your next ten-minute recovery.
    use: enabler
    cost: 2
    pools: might
    grants: {until: ten minutes, effects: {target: ease, add: 1, when: might, unless: [attack, defense]}}
  - name: Mystic Flurry
    text: Your unarmed attacks do 1 more damage.
    effects: {target: damage, add: 1, when: unarmed}
  - name: Mystic Hand
    text: Your unarmed attacks always do 1 more damage, at no cost. Once a round, pay to make a wound that you are about to take a step less severe, even after the defense roll.
    use: enabler
    cost: 3
    pools: speed
    once_per: next turn
    late: true
    effects: {target: damage, add: 1, when: unarmed}
    grants: {until: roll, effects: {target: wound steps, add: 1}}
  - name: Mystic Step
    text: This can be a First action, and gives you a long move that hinders nothing, and an extra action this turn.
    reminder: The move is a teleport, and the extra action must be an unarmed attack. With a level of Effort, you can go to a spot that you cannot see.
    use: action
    timing: first
    cost: 4
    pools: speed
    grants: {until: turn, effects: [{target: extra actions, add: 1}, {target: long move, at_least: 2}]}
    suppose: bare hands
  - name: Natural Leader
    text: Bring it to a roll to bargain, bluff, charm, interrogate or intimidate. It counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    use: enabler
    cost: 3
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, skills: &leading [Charm, Deception, Gathering Information, Intimidation, Persuasion]}
        - {target: floor, at_least: 12, skills: *leading, when: tier 3}
  - name: Natural Sneak
    text: Your next lockpicking, perception, pickpocketing or stealth roll counts as at least 6 (9 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 6, skills: [Lockpicking, Perception, Pickpocketing, Stealth]}
        - {target: floor, at_least: 9, skills: [Lockpicking, Perception, Pickpocketing, Stealth], when: tier 3}
  - name: Naturally Strong
    text: Bring it to a roll to carry, climb, jump or smash. It counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    use: enabler
    cost: 2
    pools: might
    once_per: action
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, when: noncombat, unless: intellect}
        - {target: floor, at_least: 12, when: [noncombat, tier 3], unless: intellect}
  - name: Nature's Grip
    text: An Intellect attack at short range. A hit roots the foe to the spot and hinders it, until your next ten-minute recovery. Each level of damage Effort does 3 damage.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: short, effort_damage: 3}
    on_hit: {until: ten minutes, effects: [{target: rooted, add: 1}, {target: ease, add: -1}]}
  - name: Nature's Voice
    text: An Intellect attack on a beast in long range. A hit calms it, so that it does not attack until your next ten-minute recovery. Each further beast costs 2 more Intellect.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: long, only: [animal]}
    on_hit: {until: ten minutes, effects: {target: pacified, add: 1}}
    targets: 10
    per_target: 2
  - name: Never Fumble
    text: Choose a weapon when you take this. Bring it to an attack with that weapon, even after the roll, and a 1 counts as a 2, which brings no GM intrusion.
    reminder: You can never be disarmed of that weapon.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: fixed floor, at_least: 2, when: armed}}
    suppose: steady
  - name: Nimble
    text: This turn, move a short distance and still act, unhindered.
    reminder: You move as a First action, and what you do next must be a First action too, such as an attack with a light weapon.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: turn, effects: {target: swiftness, add: 1}}
  - name: Nine Lives
    text: When you block, you can pay with Speed in place of Might.
    effects: {target: pay with speed, add: 1, when: [block, might]}
  - name: No Need for Weapons
    text: Unarmed attacks do 2 more damage.
    effects: {target: damage, add: 2, when: unarmed}
  - name: Noble Bearing
    text: Bring it to a roll that the GM asks for when you seek lodging, entry or an audience, for an asset.
    reminder: You usually obtain those with no roll. Or have strangers who are not attacking listen to you for one round.
    use: enabler
    cost: 2
    pools: intellect
    grants: {until: roll, effects: {target: assets, add: 1, when: [intellect, noncombat]}}
  - name: Noble Defender
    text: This can be a First action. Until you stop it, your help with a defense gives two assets, and you can bring it to a task to find, heal, interact with or protect your ward, for an asset.
    reminder: Name one ward (two from tier 3). The help is only for their block, dodge or Intellect defense.
    use: action
    timing: first
    cost: 2
    pools: [might, speed]
    grants:
      effects: {target: help, at_least: 2, when: defense}
      brought: {effects: {target: assets, add: 1, when: noncombat}}
  - name: Noble Sacrifice
    text: After you take an attack in someone's place, bring it to an attack on that foe at once. It is eased if you took the attack for your ward.
    use: enabler
    cost: 2
    pools: [might, speed]
    needs: struck
    grants: {until: roll, effects: {target: counterattack, add: 1, when: attack}}
    options:
      - {name: For Another}
      - {name: For Your Ward, effects: {target: ease, add: 1, when: attack}}
  - name: Not Dead Yet
    repeatable: true
    text: When a wound would kill you, you lose a turn instead, regain 1d6 + 6 Pool points, and clear one moderate and one major wound. You are hindered until your next ten-hour recovery, which also renews it. Taken twice, it gives 1d6 + 12 and clears twice as many wounds.
    use: enabler
    once_per: ten hours
    heals: {points: 6, die: true, clears: {moderate: 1, major: 1}, all: true}
    grants: {until: ten hours, with: Stunned, effects: {target: ease, add: -1}}
    handler: cheat death
  - name: Nothing but Defend
    text: Spend your action on guard, and have an asset on your defenses until your next turn.
    use: action
    grants: {until: next turn, effects: {target: assets, add: 1, when: defense}}
  - name: Obstacle Running
    text: Until your next turn, rough ground does not slow you. Bring it to a task to get past an obstacle, which is eased.
    use: enabler
    cost: 3
    pools: speed
    grants: {until: next turn, effects: {target: sure footing, add: 1}, brought: {effects: {target: ease, add: 1, when: noncombat}}}
  - name: On the Crew
    text: As a Last action, choose a benefit for those that you name. Until their own ten-minute recovery they do 1 more damage, or can take one more minor wound. Or else they add 6 to their next recovery.
    reminder: Name yourself and at least two allies.
    use: action
    timing: last
    cost: 4
    pools: intellect
    to: anyone
    targets: 10
    grants: {until: ten minutes, own: true}
    options:
      - {name: Damage, effects: {target: damage, add: 1, when: attack}}
      - {name: Toughness, effects: {target: minor wounds, add: 1}}
      - {name: Recovery, until: action, effects: {target: recovery, add: 6}}
  - name: One With the Wild
    text: Until your next one-hour recovery, the allies that you name have 1 more Edge in every stat, and get twice the points from recoveries.
    reminder: They must be in the wilderness and in long range. Wildlife does them no harm.
    use: action
    cost: 6
    pools: intellect
    to: ally
    targets: 10
    grants:
      until: hour
      effects:
        - {target: might edge, add: 1}
        - {target: speed edge, add: 1}
        - {target: intellect edge, add: 1}
        - {target: recovery times, at_least: 2}
    suppose: wilderness
  - name: Onslaught
    text: An Intellect attack at short range, with force for 4 damage or on the mind for 2 that ignores Armor. Either does 1 more from tier 3.
    reminder: You must see the target.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, damage: 4}
    grants: {until: roll, effects: {target: damage, add: 1, when: [power, tier 3]}}
    options:
      - {name: Force}
      - {name: Mind, effects: [{target: damage, add: -2, when: power}, {target: piercing, add: 99, when: power}]}
  - name: Open Inner Eye
    text: Take a minor wound to open your inner eye until your next ten-hour recovery. Before tier 3, it hinders your perception. Meanwhile, use it on a foe in short range for Mindslice, an action that costs 1 Intellect and does 2 damage, ignoring Armor.
    reminder: Opening it takes ten minutes (one from tier 3).
    use: lengthy
    cost: 2
    pools: intellect
    wounds: minor
    grants: {until: ten hours, effects: {target: ease, add: -1, skills: Perception, unless: tier 3}}
    attack: {stat: intellect, range: short, damage: 2, ignores_armor: true, lasting: true, cost: 1}
  - name: Out of Harm's Way
    text: After you dodge, move an immediate distance, out of turn.
    use: enabler
    cost: 2
    pools: speed
    needs: defended
    grants: {until: next turn, effects: {target: sidestep, at_least: 1}}
  - name: Outlast the Foe
    text: Use it after five full rounds. For the rest of the fight, you have an asset on all tasks and do 1 more damage.
    use: enabler
    grants: {until: fight, effects: [{target: assets, add: 1}, {target: damage, add: 1, when: attack}]}
    from_round: 6
  - name: Overwatch
    text: Bring it to a ranged attack, which does 1 more damage and is not hindered by cover, range, poor light or mist.
    reminder: You must have readied the attack on an area.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 1, when: ranged}}
    ignores: [Cover, Range Limit, Dim Light, Very Dim Light, Mist]
