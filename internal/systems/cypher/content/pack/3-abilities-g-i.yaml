format: 1
system: cypher

conditions:
  - {name: Heartened, until: action, text: The next recovery restores 1 more point., effects: {target: recovery, add: 1, group: heartened}}
  - {name: Greatly Heartened, until: action, text: The next recovery restores 2 more points., effects: {target: recovery, add: 2, group: heartened}}

abilities:
  - name: Gargantuan
    text: While you are enlarged, grow to 30 feet until your next recovery. Counting Enlarge, you have 2 more Might Edge, can take three more moderate wounds and one more major one, and do 8 damage unarmed, but your dodges are hindered by three steps. Bring it to a task where size helps, for two assets. Your unarmed attacks cover an immediate area, and falling prone gives you a moderate wound. Edge comes off this and Enlarge only once.
    reminder: Getting up is a Last action.
    use: enabler
    cost: 5
    pools: might
    grants:
      until: action
      effects:
        - {target: might edge, add: 1, when: transformed, group: size}
        - {target: moderate wounds, add: 2, when: transformed, group: size}
        - {target: major wounds, add: 1, when: transformed, group: size}
        - {target: damage, add: 4, when: [unarmed, transformed], group: size}
        - {target: ease, add: -2, when: [dodge, transformed], group: size}
        - {target: size, at_least: 4}
        - {target: wider, at_least: 1, when: unarmed}
        - {target: topples, add: 1}
      brought: {effects: {target: assets, add: 2, when: noncombat, group: size}}
    during: Enlarge
    joins: true
  - name: Gather Your Strength
    text: Bring it to an attack, which becomes a Last action and does 2 more damage.
    use: enabler
    timing: last
    grants: {until: roll, effects: {target: damage, add: 2, when: attack}}
  - name: Gentle Warmth
    text: Name those whom it covers. Until your next ten-minute recovery, each can bring it to a wound from cold surroundings, which is two steps less severe.
    reminder: It covers only those in immediate range of you.
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten minutes, brought: {effects: {target: wound steps, add: 2}}}
    late: true
    to: anyone
    targets: 10
    situational: true
  - name: Get Out
    text: Bring it to one task, which is eased, in the round after you move an immediate distance away from a threat.
    use: enabler
    suppose: fell back
    once_per: next turn
    grants: {until: roll, effects: {target: ease, add: 1, unless: initiative}}
  - name: Go for the Eyes
    text: A hindered melee attack. A hit hinders the foe until your next ten-minute recovery, except in a task that is given as Not by Sight.
    use: action
    cost: 2
    pools: speed
    attack: {stat: speed, ease: -1}
    on_hit: {until: ten minutes, effects: {target: ease, add: -1, unless: sightless}}
  - name: Go to Ground
    text: Bring it to a stealth roll to hide, for an asset.
    reminder: As part of that action, move up to a long distance first.
    use: action
    cost: 4
    pools: speed
    grants: {until: roll, enabler: true, effects: {target: assets, add: 1, skills: Stealth}}
    suppose: [near death, slip away]
  - name: Golem Grip
    text: An eased melee attack with Might. A hit holds the foe, who cannot move and is hindered until you let go. You can then use Stone Squeeze on it.
    use: action
    cost: 3
    pools: might
    attack: {stat: might, ease: 1}
    on_hit: {effects: [{target: rooted, add: 1}, {target: ease, add: -1}]}
  - name: Golem Stomp
    text: A Might attack on up to three targets in immediate range, for 3 damage each. Those that you hit are knocked prone, unless you choose Push.
    reminder: A push drives each one back.
    use: action
    cost: 4
    pools: might
    targets: 3
    attack: {stat: might, damage: 3}
    on_hit: {until: next turn, effects: [{target: ease, add: -1, when: against melee}, {target: ease, add: 1, when: against ranged}]}
    options: [{name: Push, on_hit: {until: next turn}}]
  - name: Grab
    text: Bring it to an unarmed attack, which becomes a Last action and does 2 less damage. A hit holds the foe, who cannot move and is hindered until you let go. You can then Crush it, and use Firm Hold against its escape.
    use: enabler
    timing: last
    grants: {until: roll, effects: {target: damage, add: -2, when: unarmed}}
    on_hit: {effects: [{target: rooted, add: 1}, {target: ease, add: -1}]}
  - name: Grandiose Illusion
    reminder: Make an illusion that fills up to a one-mile cube. It lasts while you concentrate, at most until your next one-hour recovery.
    use: action
    timing: last
    cost: 8
    pools: intellect
    grants: {until: hour}
    suppose: delay
    metres: 150
    wastes: 1
  - name: Granite Wall
    reminder: Raise a level 5 wall of four 10-foot squares that lasts until your next one-hour recovery. With a level of Effort it lasts until your next ten-hour recovery, and with three it is permanent.
    use: action
    cost: 5
    pools: intellect
    grants: {until: hour}
    suppose: [delay, cut off, closing foe]
    metres: 4
    wastes: 2
  - name: Greater Controlled Change
    reminder: Changing into your other form, or back, is an Intellect task of difficulty 2.
  - name: Greater Healing Hand
    text: Clear all of someone's minor wounds, or turn two moderate wounds into minor ones, or two major wounds into moderate ones. Each use costs 2 more than the last, until you take any recovery.
    reminder: Use it when you heal them.
    use: enabler
    cost: 4
    pools: intellect
    escalates: 2
    to: anyone
    touch: true
    heals: {clears: {minor: 99}, lowers: {moderate: 2, major: 2}}
  - name: Greater Necromancy
    text: Raise a level 3 undead follower until your next one-hour recovery. Each further body costs 2 more Intellect.
    reminder: It takes a body in short range.
    use: action
    cost: 5
    pools: intellect
    summons: {level: 3, until: hour, tags: undead, further: 2}
  - name: Guide Bolt
    text: Once a round, bring it to an attack with a metal missile in short range, for an asset and 3 more damage.
    reminder: With a level of Effort, guide an ally's attack instead of your own.
    use: enabler
    cost: 3
    pools: intellect
    once_per: next turn
    grants:
      until: roll
      effects: [{target: assets, add: 1, when: [ranged, armed]}, {target: damage, add: 3, when: [ranged, armed]}]
    suppose: firearm
  - name: Gut Ripper
    text: Bring it to a knife attack, even after the roll. A deep cut does 2 more damage, and a bleeding one does 2 on the foe's next turn, whatever its Armor. The GM may intrude on a roll of 1 to 3.
    use: enabler
    cost: 1
    pools: speed
    late: true
    grants: {until: roll, effects: {target: risk, at_least: 3, when: knives}}
    options:
      - {name: Deep Cut, effects: {target: damage, add: 2, when: knives}}
      - {name: Bleeding Cut, on_hit: {until: next turn, effects: {target: ongoing damage, add: 2}}}
  - name: Hand to Eye
    text: Bring it to a task of nimble fingers or quick wits. The roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: [speed, intellect]
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, when: noncombat, unless: might}
        - {target: floor, at_least: 12, when: [noncombat, tier 3], unless: might}
  - name: Hands on the Wheel
    text: Your driving and piloting rolls count as at least 9 (12 from tier 3) until your next ten-minute recovery, and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: floor, at_least: 9, skills: [Driving, Piloting, Piloting Spacecraft]}
        - {target: floor, at_least: 12, skills: [Driving, Piloting, Piloting Spacecraft], when: tier 3}
  - name: Handy
    text: You are trained in crafting. Each advance that you buy brings 1 more resource point, which can only go to crafting or repairs.
    trains: [Crafting]
    effects: {target: craft points, add: 1}
  - name: Hard to See
    text: Your dodges and stealth are eased by three steps until your next turn.
    reminder: Use this only on a turn when you do nothing but move. Only for fantastic genres.
    use: enabler
    grants: {until: next turn, effects: [{target: ease, add: 3, when: dodge}, {target: ease, add: 3, skills: Stealth}]}
    suppose: only moved
  - name: Hard-Won Resilience
    text: You can take one more moderate wound.
    effects: {target: moderate wounds, add: 1}
  - name: Healing Beacon
    text: Choose an ally. Whenever one of your powers heals someone else, until your next one-hour recovery, that ally's worst wound becomes a step less severe.
    reminder: They must be in short range.
    use: action
    cost: 3
    pools: intellect
    grants: {until: hour, effects: {target: beacon, add: 1}}
    to: ally
  - name: Healing Fruit
    text: Make a fruit. Whoever eats it regains 1d6 points in one Pool, or clears a minor wound.
    reminder: The fruit keeps until your next ten-minute recovery. An eater must take a ten-minute or longer recovery before another will work.
    use: action
    cost: 1
    pools: intellect
    to: anyone
    heals: {die: true, pool: might, clears: {minor: 1}}
    options:
      - {name: For Might, usual: true}
      - {name: For Speed, heals: {die: true, pool: speed}}
      - {name: For Intellect, heals: {die: true, pool: intellect}}
  - name: Healing Hand
    text: As a Last action, touch someone to make one of their wounds a step less severe, if they have room for the milder one. Each use costs 1 more than the last, until you take any recovery.
    use: action
    timing: last
    cost: 1
    pools: intellect
    escalates: 1
    to: anyone
    touch: true
    heals: {clears: {minor: 1}, lowers: {moderate: 1, major: 1}}
  - name: Healing Shield
    text: An ally has an asset on their next block. Any recovery renews it.
    reminder: They must be in short range.
    use: enabler
    once_per: action
    to: ally
    grants: {until: roll, effects: {target: assets, add: 1, when: block}}
    upgrades: [{has: Superior Healer, effects: {target: assets, add: 1, when: block}}]
  - name: Heavy Hands
    text: Your unarmed attacks do 2 more damage.
    effects: {target: damage, add: 2, when: unarmed}
  - name: Hedge Magic
    reminder: Work a small, harmless trick of magic.
    use: action
    cost: 1
    pools: intellect
  - name: Hidden Reserves
    text: Gain 1 Might Edge and 1 Speed Edge until your next ten-minute recovery.
    reminder: Use this only when you take a one-action recovery.
    use: enabler
    grants: {until: ten minutes, effects: [{target: might edge, add: 1}, {target: speed edge, add: 1}]}
    suppose: has recovered
  - name: Hidden Shield
    text: Use it before you attack, for an extra attack this turn. Both attacks are hindered.
    reminder: You have a built-in shield, which is also a light weapon. The extra attack must be with it.
    use: enabler
    once_per: turn
    grants: {until: turn, effects: [{target: extra attacks, add: 1}, {target: ease, add: -1, when: attack}]}
  - name: High and Low
    text: Bring it to an attack on a foe that your chosen ally has hit in melee this turn, for 2 more damage.
    use: enabler
    grants: {until: roll, effects: {target: damage, add: 2, when: attack}}
    suppose: hurt foe
  - name: High-Speed Interface
    text: Bring it to a task to identify or operate a machine that you are plugged into, which is eased.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: noncombat}}
  - name: Hindering Throw
    text: Bring it to an attack with a thrown knife. A hit does its normal damage, and hinders the foe until your next turn.
    use: enabler
    cost: 3
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 0, when: [thrown, knives]}}
    on_hit: {until: next turn, effects: {target: ease, add: -1}}
  - name: Hitting Harder
    text: Your unarmed attacks do 1 more damage.
    effects: {target: damage, add: 1, when: unarmed}
  - name: Holy Succor
    text: Until a ten-minute recovery, an ally with three moderate wounds or a major one can bring it to one attack or defense in each round, for a free level of Effort. Each use costs 1 more than the last, until you take any recovery.
    reminder: They must be in immediate range, and that badly hurt, when you use it. It ends once they are healed.
    use: enabler
    cost: 1
    pools: intellect
    escalates: 1
    to: ally
    grants:
      until: ten minutes
      brought:
        once_per: next turn
        effects: [{target: free effort, add: 1, when: [attack, badly hurt]}, {target: free effort, add: 1, when: [defense, badly hurt]}]
    suppose: very wounded
  - name: Horde Fighting
    text: Use it in each round when two or more foes fight you in melee. Until your next turn, you have an asset either on attacks or on blocks and dodges.
    use: enabler
    once_per: next turn
    grants: {until: next turn}
    options:
      - {name: Attack, effects: {target: assets, add: 1, when: attack}}
      - {name: Defend, effects: [{target: assets, add: 1, when: block}, {target: assets, add: 1, when: dodge}]}
    suppose: outnumbered
  - name: Hover
    reminder: Float in the air until your next ten-minute recovery, moving up to a short distance with each action.
    use: action
    cost: 2
    pools: intellect
    grants: {until: ten minutes}
    suppose: aloft
  - name: HUD
    text: For the price of two levels of Effort (5 Intellect), you have an asset on your next block or dodge.
    reminder: At no cost, you see in low light, and through fog out to short range. One level of Effort lets you zoom in and see through materials of up to level 4, and two let you see through special materials of up to level 4.
    use: enabler
    cost: 5
    pools: intellect
    grants: {until: roll, effects: [{target: assets, add: 1, when: block}, {target: assets, add: 1, when: dodge}]}
  - name: Huge
    text: While you are enlarged, grow to 16 feet until your next recovery. Counting Enlarge, you have 1 more Might Edge, can take three more moderate wounds and do 7 damage unarmed, but your dodges are hindered by two steps. Bring it to a task where size helps, for an asset. Edge comes off this and Enlarge only once.
    use: enabler
    cost: 2
    pools: might
    grants:
      until: action
      effects:
        - {target: moderate wounds, add: 2, when: transformed, group: size}
        - {target: damage, add: 3, when: [unarmed, transformed], group: size}
        - {target: ease, add: -1, when: [dodge, transformed], group: size}
        - {target: size, at_least: 3}
      brought: {effects: {target: assets, add: 1, when: noncombat, group: size}}
    during: Enlarge
    joins: true
  - name: Hunter's Determination
    text: Bring it to an attack on a foe that you have missed in this fight, or to a defense against it. One miss gives an asset, and two or more give two. Changing targets starts the count again.
    use: enabler
    grants: {until: roll}
    options:
      - {name: One Miss, effects: [{target: assets, add: 1, when: attack}, {target: assets, add: 1, when: defense}]}
      - {name: Two Misses, effects: [{target: assets, add: 2, when: attack}, {target: assets, add: 2, when: defense}]}
    suppose: has missed
  - name: Hunter's Drive
    text: Until your next ten-minute recovery, you have one more asset on every roll against your quarry.
    reminder: While it is within 10 miles, you move toward it twice as fast.
    use: enabler
    cost: 5
    pools: intellect
    grants: {until: ten minutes, effects: {target: assets, add: 1, when: marked foe}}
  - name: Hurl Flame
    text: While your Shroud of Flame burns, make an Intellect attack at short range for 4 damage.
    use: action
    cost: 2
    pools: intellect
    needs: transformed
    attack: {stat: intellect, range: short, damage: 4}
  - name: Ice Armor
    text: Until your next ten-minute recovery, your blocks are eased, and you can use this on a foe as a touch attack for 2 damage. Bring it to a wound from cold, which is a step less severe.
    use: enabler
    cost: 1
    pools: intellect
    against: cold
    grants: {until: ten minutes, effects: {target: ease, add: 1, when: block}, brought: {effects: {target: wound steps, add: 1}}}
    late: true
    attack: {stat: speed, damage: 2, lasting: true}
  - name: Ice Creation
    repeatable: true
    reminder: Make a level 3 object of ice, up to your own size. Each level of Effort doubles its size or adds a step of range. Taking this ability again doubles the size.
    use: action
    cost: 4
    pools: intellect
    suppose: [delay, cut off, closing foe]
    wastes: 1
  - name: Ice Monster
    text: Make a level 3 ally out of ice, which lasts until your next ten-minute recovery.
    reminder: Directing it takes your action.
    use: action
    cost: 6
    pools: intellect
    summons: {level: 3, until: ten minutes, tags: [construct]}
  - name: Ice Slide
    text: As your action, move up to a long distance this turn, unhindered.
    reminder: The slide can cross gaps.
    use: action
    cost: 2
    pools: intellect
    grants: {until: turn, effects: {target: long move, at_least: 2}}
  - name: Identify Machine
    reminder: Learn the purpose, level and condition of a device in immediate range.
    use: action
    timing: last
    cost: 1
    pools: intellect
  - name: Identify Magic
    reminder: Learn the level, source and effect of magic that you have sensed.
    use: action
    timing: last
    cost: 3
    pools: intellect
  - name: Identify Psionics
    reminder: Learn the level, source and effect of psionics that you have sensed.
    use: action
    timing: last
    cost: 3
    pools: intellect
  - name: Idol
    text: Make an idol with one boon. While it stands, using it again is a prayer, which takes an action and is free. Mending makes one of your wounds a step less severe. In a fury you roll attacks twice and spend no Intellect until your next ten-minute recovery, and then take two moderate wounds.
    reminder: You must be at the idol, which is fixed unless you make it with a level of Effort. After each prayer, stop it on a 1 or 2 on a d6. Cleansing lifts a curse of up to level 5.
    use: lengthy
    cost: 3
    pools: intellect
    grants: {}
    options:
      - {name: Fury, invoked: {with: Prayer of Fury}}
      - {name: Mending, invoked: {heals: {clears: {minor: 1}, lowers: {moderate: 1, major: 1}}}}
      - {name: Cleansing}
    suppose: pray
  - name: Ignore Affliction
    reminder: Ignore one condition, other than damage, until your next one-hour recovery.
    use: action
    cost: 5
    pools: might
    grants: {until: hour}
    suppose: shake off
    ends: [Held, Dazed, Blind, Off Balance, Impaired]
  - name: Ignore the Pain
    repeatable: true
    text: Ignore one step of hindrance from your wounds, for each time that you take this.
    reminder: You can take it up to three times.
    effects: {target: pain, add: 1}
  - name: Illusion Cocoon
    text: An Intellect attack at long range. A hit leaves the foe helpless, and unable to act, until your next ten-minute recovery. Damage ends it sooner.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: long}
    on_hit: {until: ten minutes, fragile: true, effects: [{target: stunned, add: 1}, {target: helpless, add: 1}]}
  - name: Illusory Disguise
    text: Name whom you disguise. Each after the first costs 1 more Intellect.
    reminder: The illusory disguise lasts until your next one-hour recovery.
    use: action
    cost: 2
    pools: intellect
    grants: {until: hour}
    to: anyone
    targets: 10
    per_target: 1
  - name: Illusory Selves
    reminder: Make four images of yourself in short range that last until your next ten-minute recovery.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes}
    suppose: decoys
    wastes: 4
  - name: Imperturbable
    text: Name your allies. Each can bring this to a defense against being made to flee, which is eased.
    reminder: They must then be in immediate range. Nothing can force you to flee.
    use: enabler
    to: ally
    targets: 10
    grants: {brought: {effects: {target: ease, add: 1, when: defense}}}
    against: fear
    suppose: at hand
  - name: Improved Apportation
    text: Summon a helpful creature of level 3.
    reminder: It can be of a lower level. Once between ten-hour recoveries, you can summon one that the GM picks at random.
    use: action
    cost: 6
    pools: intellect
    summons: {level: 3}
  - name: Improved Companion
    text: Your companion gains a level.
    repeatable: true
    reminder: You can take this ability up to three times.
    improves: {of: [Beast Companion, Mount], level: 1}
  - name: Improved Dashing Defense
    text: Until your next turn, an ally who fails to dodge a foe that is not large still rolls to block.
    reminder: They must be in immediate range.
    use: enabler
    to: ally
    grants: {until: next turn, effects: {target: second defense, add: 1, when: dodge, unless: large foe}}
  - name: Improved Follower
    text: A follower gains a level, as do the skills that it is better at, and it is better at one more.
    repeatable: true
    reminder: You can take this ability once each tier.
    improves: {level: 1, skills: 1}
  - name: Improved Ice Armor
    text: Bring it to a block in your Ice Armor, which is eased by one more step. Or bring it to your cold touch, Frost Bolt or Winter's Grip, for 1 more damage.
    use: enabler
    grants: {until: roll, effects: [{target: ease, add: 1, when: block}, {target: damage, add: 1, when: attack, unless: armed}]}
    during: Ice Armor
  - name: Improved Machine Companion
    text: You have a level 5 machine as a follower.
    use: lengthy
    summons: {level: 5, tags: machine}
  - name: Improved Necromancy
    text: Your Basic Necromancy can raise several bodies. Each further one costs 1 more Intellect.
    reminder: It works at short range.
    improves: {of: [Basic Necromancy, Basic Necromancy II], further: 1}
  - name: Improved Speaker
    text: Each use costs 1 Intellect, which Edge does not lower.
    reminder: When you question a corpse, each use buys one more question.
    use: enabler
    cost: 1
    pools: intellect
    no_edge: true
  - name: Improved Stone Body
    text: You can take one more moderate wound.
    effects: {target: moderate wounds, add: 1}
  - name: Improvise
    text: Bring it to a task that you are not trained in, for an asset. Choose Again for the same task before your next ten-minute recovery, and No Cost if you have it from the focus Doesn't Do Much. Both are free.
    use: enabler
    pools: intellect
    grants: {until: roll, effects: {target: assets, add: 1, unless: trained}}
    options: [{name: Paid, usual: true, cost: 3}, {name: Again, situational: true}, {name: No Cost, situational: true}]
  - name: Incapacitating Attack
    text: Bring it to an attack, even after the roll. A hit hinders the foe's defense and leaves it prone, until your next ten-minute recovery.
    reminder: It can only crawl. It all ends sooner if someone aids it.
    use: enabler
    cost: 4
    pools: speed
    late: true
    on_hit: {until: ten minutes, effects: [{target: ease, add: -1, when: defense}, {target: ease, add: -1, when: against melee}, {target: ease, add: 1, when: against ranged}]}
  - name: Increasing Determination
    text: Bring it to your first retry of a physical task other than combat, which is eased.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: [retry, noncombat], unless: intellect}}
  - name: Incredible Health
    text: An attack of disease does nothing to you, but for the wound of one that is dodged or blocked.
    reminder: You are immune to any other disease too and, if you wish, to mutation.
    immune: disease
  - name: Incredible Instinct
    text: Your initiative rolls always count as at least 9 (12 from tier 3), and 3 more for each level of Effort. When you are surprised, pay to bring it to a defense, which is eased.
    reminder: Paying also lets you move an immediate distance before anything else happens, and you defend only if you are still exposed. Only for fantastic genres.
    use: enabler
    cost: 3
    pools: speed
    effects: [{target: floor, at_least: 9, when: initiative}, {target: floor, at_least: 12, when: [initiative, tier 3]}]
    grants: {until: roll, effects: {target: ease, add: 1, when: defense}}
    suppose: surprised
  - name: Incredible Running Speed
    text: Fleet of Foot takes you twice as far. A long run hinders you by only one step, and as a Last action you can run 500 feet, hindered by two.
    reminder: Only in fantastic genres.
    effects: {target: sprint, add: 1}
  - name: Incredible Velocity
    text: You can move a short distance and still act, unhindered. Or move a long distance as a First action, and be hindered by two steps.
    reminder: After three actions of running you reach 700 miles an hour. Only for fantastic genres.
    effects: [{target: swiftness, add: 1}, {target: dash, add: 1}]
  - name: Infer Thoughts
    reminder: With this action and one more, read the thoughts of a creature of level 4 or less, with no roll, until your next ten-minute recovery. Each level of Effort raises that level by 1.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes}
  - name: Inferno Trail
    text: Until your next ten-minute recovery, you leave fire on the squares that you move through. Crossing it does 5 damage, and a foe then takes 1 more each round.
    use: action
    cost: 6
    pools: intellect
    grants: {until: ten minutes}
    zone: {trail: true, crossing: 5, leaves: Burning}
    suppose: lead over
  - name: Information Gathering
    reminder: Ask one question of the unintelligent machines within a mile.
    use: action
    cost: 5
    pools: intellect
  - name: Insect Eruption
    text: Until your next ten-minute recovery, a swarm hinders the foes in a long area, and you can use Swarm Bites.
    use: action
    cost: 6
    pools: intellect
    grants: {until: ten minutes}
    zone: {range: long, radius: 14, foes: {effects: {target: ease, add: -1}}}
  - name: Inspire Action
    text: An ally has an extra action.
    reminder: You name the action, and they take it at once.
    use: action
    cost: 4
    pools: intellect
    to: ally
    grants: {until: turn, effects: {target: extra actions, add: 1}}
  - name: Inspiring Defense
    text: Use it when you have defended against a big blow, and regain 4 Might. Each later use gives 1 less, until a ten-hour recovery.
    use: enabler
    needs: defended
    heals: {points: 4, pool: might, dwindles: ten hours}
  - name: Inspiring Display
    text: Use it after you succeed by brute force. An ally who saw it regains 2 Pool points. An NPC regains 2 health instead.
    use: enabler
    cost: 2
    pools: might
    to: ally
    heals: {points: 2, health: 2}
    suppose: brute force
  - name: Inspiring Ease
    text: Name your allies. Until your next ten-hour recovery, each can bring this to one task, which is eased.
    reminder: They must have taken a ten-hour recovery with you, and be in long range.
    use: lengthy
    to: ally
    targets: 10
    grants: {until: ten hours, brought: {once_per: ten hours, effects: {target: ease, add: 1}}}
  - name: Inspiring Performance
    text: Three allies can bring this to the one task that you choose, for an asset, and add 1 to their next recovery (2 once you are tier 3). Each level of Effort can add three allies.
    reminder: You must spend your action performing each round. Stop it when you no longer do.
    use: action
    cost: 2
    pools: intellect
    to: ally
    targets: 3
    per_effort: {targets: 3}
    grants: {until: action, with: Heartened, brought: {effects: {target: assets, add: 1, unless: defense}}}
    upgrades: [{needs: tier 3, with: Greatly Heartened}]
  - name: Inspiring Suggestion
    text: Name an action. An ally who takes it brings this to the roll, for two assets. This can be a First action.
    use: action
    timing: first
    cost: 2
    pools: intellect
    to: ally
    grants: {until: action, brought: {once_per: action, effects: {target: assets, add: 2, unless: defense}}}
  - name: Inspiring Trust
    text: Name allies who share your outlook. Each adds 1 to their next recovery.
    use: enabler
    cost: 1
    pools: intellect
    to: ally
    targets: 10
    grants: {until: action, effects: {target: recovery, add: 1}}
  - name: Intangible
    text: Bring it to a dodge, which is eased for the price of a level of Effort.
    reminder: Only in fantastic genres. Spend your action to pass through a barrier of up to level 5, at 3 feet a round. Each level of Effort raises that level by 1.
    use: enabler
    pools: [speed, intellect]
    grants: {until: roll}
    options: [{name: Phased Dodge, usual: true, effort: 1, effects: {target: ease, add: 1, when: dodge}}]
  - name: Intimidating Presence
    text: You have an asset on intimidation.
    effects: {target: assets, add: 1, skills: Intimidation}
  - name: Investigative Knack
    text: Until your next ten-minute recovery, bring it to a roll to perceive, interact or recognize a motive in an investigation. That counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      brought: {effects: [{target: floor, at_least: 9, skills: &investigation [Charm, Deception, Gathering Information, Intimidation, Perception, Persuasion, Recognizing Motive]}, {target: floor, at_least: 12, skills: *investigation, when: tier 3}]}
  - name: Invisibility
    text: You or a creature that you touch turns invisible until your next ten-minute recovery. Your defense is eased by four steps. Your attack is eased by two, and ends it.
    reminder: Only in a setting with magic. It ends too if you draw attention. Another creature takes a level of Effort. With the focus Infiltrates, recoveries do not end it on yourself.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes, charges: 1, effects: [{target: ease, add: 2, when: attack}, {target: ease, add: 4, when: defense}]}
    to: anyone
    touch: true
  - name: Invisibility to Evil
    reminder: Undead, demons and their kin of up to level 3 cannot see you until your next ten-minute recovery, or until you draw attention. Each level of Effort raises that level by 1.
    use: action
    cost: 2
    pools: intellect
    grants: {until: ten minutes}
    suppose: [near death, weak evil]
    up_to: 3
  - name: Invisible Knack
    text: Turn invisible at will. Your defense is eased by four steps. Your next attack is eased by two, and leaves you visible until you use this again.
    reminder: As an action, make a target that you touch invisible until your next ten-minute recovery; with a level of Effort, it can be in long range. Only for fantastic genres.
    use: enabler
    grants: {charges: 1, effects: [{target: ease, add: 2, when: attack}, {target: ease, add: 4, when: defense}]}
  - name: Iron Fist
    text: Your unarmed attacks do 3 more damage.
    effects: {target: damage, add: 3, when: unarmed}
  - name: Iron in the Blood
    text: Your powers over metal work on flesh, as Rend Flesh and Command Flesh.
  - name: Iron Punch
    text: An Intellect attack at short range for 10 damage. Each level of Effort can add a target.
    reminder: Each further target must be next to the first.
    use: action
    cost: 8
    pools: intellect
    per_effort: {targets: 1}
    attack: {stat: intellect, range: short, damage: 10}
