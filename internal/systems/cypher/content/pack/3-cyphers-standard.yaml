format: 1
system: cypher

cyphers:
  - name: Amazing Effort
    d100: {standard: [1, 3]}
    text: Two free levels of Effort on one task.
    late: true
    grants: {until: roll, effects: {target: free effort, add: 2}}
  - name: Berserk
    d100: {standard: [4, 4]}
    text: Until the fight ends, you gain 1 Might Edge or 1 Speed Edge, as you choose, and cannot spend Intellect.
    reminder: A recovery of ten minutes or more ends it too.
    grants: {until: fight, effects: {target: no intellect, add: 1}}
    options: [{name: Might, effects: {target: might edge, add: 1}}, {name: Speed, effects: {target: speed edge, add: 1}}]
  - name: Best Tool
    d100: {standard: [5, 6]}
    text: Bring it to a task that you use a tool for. You have two more assets on it, over and above the usual limit.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 2}, {target: asset limit, add: 2}]}
    situational: true
  - name: Bleed
    d100: {standard: [7, 7]}
    text: Bring it to a physical attack. If you hit, the foe takes 3 more damage as its next turn starts, whatever its Armor. Each level of option Effort on the attack adds a round.
    reminder: The GM clears it if the foe is tended first.
    late: true
    on_hit: {until: next turn, effects: {target: ongoing damage, add: 3}}
    per_effort: {rounds: 1}
  - name: Burst of Speed
    d100: {standard: [8, 8]}
    text: This turn, you can move a short distance and still act, unhindered, or a long distance and be hindered by one step.
    grants: {until: turn, effects: [{target: swiftness, add: 1}, {target: long move, at_least: 1}]}
  - name: Calm Sniper
    d100: {standard: [9, 9]}
    text: You have three assets on one ranged attack, and its limit on assets rises to three.
    reminder: First spend an action aiming at a target beyond your weapon's extreme range. The attack is the one that you make on it next round.
    grants: {until: roll, effects: [{target: assets, add: 3, when: ranged}, {target: asset limit, at_least: 3, when: ranged}]}
    suppose: aimed
  - name: Collateral Damage
    d100: {standard: [10, 10]}
    reminder: Your attack also breaks a nearby object of up to level 4 that nobody is holding.
  - name: Combat Enhancer
    d100: {standard: [11, 12]}
    text: Two assets on one task.
    late: true
    grants: {until: roll, effects: {target: assets, add: 2}}
  - name: Counterattack
    d100: {standard: [13, 13]}
    text: When an attack hits you, you at once attack in return, eased by one step.
    reminder: Your attack must be of the same kind as the one that hit you.
    needs: struck
    grants: {until: roll, effects: [{target: counterattack, add: 1, when: attack}, {target: ease, add: 1, when: attack}]}
  - name: Crying Jag
    d100: {standard: [14, 14]}
    text: Make a hindered Intellect roll against a foe in short range, with your best training in charm, deception or persuasion. If you succeed, it is hindered by two steps for a round.
    reminder: The foe may leave instead, or keep one of its allies busy.
    attack: {stat: intellect, range: short, ease: -1, skills: [Charm, Deception, Persuasion]}
    on_hit: {until: next turn, effects: {target: ease, add: -2}}
  - name: Deflect Wound
    d100: {standard: [15, 16]}
    text: Bring it to an attack that would give you a minor or moderate wound, and you take none.
    late: true
    grants: {until: roll, effects: [{target: wound steps, add: 3, when: minor wound}, {target: wound steps, add: 3, when: moderate wound}]}
  - name: Disarm
    d100: {standard: [17, 17]}
    text: After you hit, bring it to one more attack this turn. That does no damage, and a hit disarms the foe.
    reminder: It must be on the foe that you hit. With a level of Effort, you catch what it held.
    needs: has hit
    grants: {until: roll, effects: [{target: extra attacks, add: 1, when: attack}, {target: damage, at_most: 0}]}
    on_hit: {until: fight, effects: {target: disarmed, add: 1}}
  - name: Disease Recovery
    d100: {standard: [18, 18]}
    reminder: You end one disease of up to level 4.
    suppose: shake off
    against: disease
    up_to: 4
  - name: Double Attack
    d100: {standard: [19, 19]}
    text: Use it before you attack. You make two attacks this turn in place of one, and each is hindered by one step.
    grants: {until: turn, effects: [{target: extra attacks, add: 1}, {target: ease, add: -1, when: attack}]}
  - name: Equipment Cache
    d100: {standard: [20, 20]}
    text: Find one ordinary item of up to level 4. It lasts a day.
    handler: find item
  - name: Extended Breath
    d100: {standard: [21, 21]}
    reminder: You have air for one more minute.
  - name: Feat of Strength Cypher
    d100: {standard: [22, 22]}
    aliases: [Feat of Strength]
    text: Bring it to a task of strength. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Focus Fire
    d100: {standard: [23, 23]}
    text: Bring it to an attack on a foe that an ally has attacked this turn. You have an asset on it, and it does 5 more damage.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 1, when: attack}, {target: damage, add: 5, when: attack}]}
    suppose: hurt foe
  - name: Fortuitous Moment
    d100: {standard: [24, 24]}
    reminder: You make a player intrusion without spending XP.
    suppose: delay
    wastes: 1
  - name: Fortunate Fluke
    d100: {standard: [25, 25]}
    text: You roll the die again, and must keep the new result.
    handler: roll anew
  - name: Get to the Point
    d100: {standard: [26, 26]}
    reminder: With one interaction roll, you settle in seconds what would have taken a long talk.
  - name: Hamper Foe
    d100: {standard: [27, 28]}
    text: Until your next turn, one foe is hindered by four steps against you, which eases every roll of yours against it.
    attack: {stat: intellect, range: very long, automatic: true}
    grants: {on_hit: true, until: next turn, effects: {target: ease, add: 4, when: marked foe}}
  - name: Horizon Observer
    d100: {standard: [29, 29]}
    text: Bring it to a perception task at long range or farther. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Perception}, {target: asset limit, at_least: 3, skills: Perception}]}
  - name: Ignite
    d100: {standard: [30, 30]}
    text: Something in immediate range catches fire with no roll, and takes 5 damage each round of the fight.
    reminder: It must be an object. In the end, one of level 4 or lower is destroyed, and any other loses one to three levels.
    attack: {stat: intellect, range: immediate, automatic: true, optional: true}
    on_hit: {until: fight, effects: {target: ongoing damage, add: 5}}
    situational: true
  - name: Improved Acrobatics
    d100: {standard: [31, 31]}
    text: Bring it to a task of acrobatics or balance. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Improved Blocking
    d100: {standard: [32, 32]}
    text: Three assets on one block.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: block}, {target: asset limit, at_least: 3, when: block}]}
  - name: Improved Charm
    d100: {standard: [33, 33]}
    text: You have three assets on one charm task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Charm}, {target: asset limit, at_least: 3, skills: Charm}]}
  - name: Improved Climbing
    d100: {standard: [34, 34]}
    text: You have three assets on one climbing task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Climbing}, {target: asset limit, at_least: 3, skills: Climbing}]}
  - name: Improved Deception
    d100: {standard: [35, 35]}
    text: You have three assets on one deception task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Deception}, {target: asset limit, at_least: 3, skills: Deception}]}
  - name: Improved Dexterity
    d100: {standard: [36, 36]}
    text: Bring it to a noncombat task of manual dexterity. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Improved Disguising
    d100: {standard: [37, 37]}
    text: You have three assets on one disguise task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Disguise}, {target: asset limit, at_least: 3, skills: Disguise}]}
  - name: Improved Dodging
    d100: {standard: [38, 38]}
    text: Three assets on one dodge.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: dodge}, {target: asset limit, at_least: 3, when: dodge}]}
  - name: Improved Driving
    d100: {standard: [39, 39]}
    text: You have three assets on one driving or piloting task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - {target: assets, add: 3, skills: [Driving, Piloting, Piloting Spacecraft]}
        - {target: asset limit, at_least: 3, skills: [Driving, Piloting, Piloting Spacecraft]}
  - name: Improved Escaping
    d100: {standard: [40, 40]}
    text: You have three assets on one escaping task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Escaping}, {target: asset limit, at_least: 3, skills: Escaping}]}
  - name: Improved Healing
    d100: {standard: [41, 41]}
    text: You have three assets on one healing task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Healing}, {target: asset limit, at_least: 3, skills: Healing}]}
  - name: Improved Initiative
    d100: {standard: [42, 42]}
    text: You have three assets on your initiative roll, which holds for the whole encounter, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: initiative}, {target: asset limit, at_least: 3, when: initiative}]}
  - name: Improved Intimidation
    d100: {standard: [43, 43]}
    text: You have three assets on one intimidation task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Intimidation}, {target: asset limit, at_least: 3, skills: Intimidation}]}
  - name: Improved Jumping
    d100: {standard: [44, 44]}
    text: Bring it to a jumping task. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Improved Lockpicking
    d100: {standard: [45, 45]}
    text: You have three assets on one lockpicking task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Lockpicking}, {target: asset limit, at_least: 3, skills: Lockpicking}]}
  - name: Improved Perception
    d100: {standard: [46, 46]}
    text: You have three assets on one perception task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Perception}, {target: asset limit, at_least: 3, skills: Perception}]}
  - name: Improved Pickpocketing
    d100: {standard: [47, 47]}
    text: You have three assets on one pickpocketing task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects: [{target: assets, add: 3, skills: Pickpocketing}, {target: asset limit, at_least: 3, skills: Pickpocketing}]
  - name: Improved Repairing
    d100: {standard: [48, 48]}
    text: Bring it to a repair that you are not trained for. It is eased by one step, as if you were.
    reminder: You also have 1 resource point to spend on the repair, whether or not you are trained.
    grants: {until: roll, effects: {target: ease, add: 1, when: noncombat, unless: trained}}
  - name: Improved Sneaking
    d100: {standard: [49, 49]}
    text: You have three assets on one stealth task, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Stealth}, {target: asset limit, at_least: 3, skills: Stealth}]}
  - name: Improved Swimming
    d100: {standard: [50, 50]}
    text: Bring it to a swimming task. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Improvised Range
    d100: {standard: [51, 51]}
    text: Your next attack is eased by one step, and a melee weapon reaches to short range for it.
    reminder: A ranged weapon that has only immediate range reaches to short range too. The target can be no farther than that.
    grants: {until: roll, effects: [{target: ease, add: 1, when: attack}, {target: range, add: 1, when: [armed, melee]}]}
  - name: Improvised Shelter
    d100: {standard: [52, 52]}
    reminder: You find or make cover from the weather or from pursuers.
  - name: Improvised Shield
    d100: {standard: [53, 53]}
    text: Bring it to a block, and an object at hand takes the whole wound for you.
    reminder: As with a shield, the block must succeed.
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 3, when: block}}
  - name: Inhibit Foe
    d100: {standard: [54, 54]}
    text: Bring it to an attack. If you hit, the wounds from the foe's attacks are one step less severe until your next turn.
    late: true
    on_hit: {until: next turn, effects: {target: wound dealt, add: -1}}
  - name: Inspire Aggression
    d100: {standard: [55, 55]}
    text: Name two NPCs in short range. If the first is of level 4 or lower, it does its level in damage to the second.
    reminder: To turn it on anyone else, name only the first, and the GM makes its attack.
    targets: 2
    handler: incite
    amount: 4
    attack: {stat: intellect, range: short, automatic: true}
  - name: Intellect Replenisher
    d100: {standard: [56, 56]}
    text: Restores 4 Intellect.
    heals: {points: 4, pool: intellect}
  - name: Knockout
    d100: {standard: [57, 57]}
    text: After you hit, make a Might or Intellect roll that takes no action, hindered by two steps if the foe is level 5 or higher. If you succeed, it cannot act or move, and every attack on it hits.
    reminder: It must be the foe that you hit, in melee. The GM ends it after a few rounds.
    needs: has hit
    attack: {stat: might, or: intellect, range: immediate}
    on_hit: {effects: [{target: stunned, add: 1}, {target: helpless, add: 1}]}
    grants: {until: roll, effects: [{target: ease, add: 0, when: power}, {target: ease, add: -2, when: [power, strong foe]}]}
  - name: Lucid Moment
    d100: {standard: [58, 58]}
    reminder: You ignore a mental impairment until your next ten-hour recovery.
    grants: {until: ten hours}
  - name: Maintain Temperature
    d100: {standard: [59, 59]}
    reminder: The heat or cold of the climate does not harm you until your next recovery of an hour or more.
    grants: {until: hour}
  - name: Make Passage
    d100: {standard: [60, 60]}
    reminder: As you move, you get through a barrier of up to level 4.
  - name: Master Password
    d100: {standard: [61, 61]}
    text: You have three assets on one hacking task, and its limit on assets rises to three.
    reminder: If you succeed, the GM gives you a further benefit.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, skills: Hacking}, {target: asset limit, at_least: 3, skills: Hacking}]}
  - name: Mental Concentration
    d100: {standard: [62, 62]}
    text: You have three assets on one Intellect defense roll, and its limit on assets rises to three. If you still fail, you take 4 less Intellect damage or, if that Pool is empty, a wound one step less severe.
    late: true
    grants:
      until: roll
      effects:
        - {target: assets, add: 3, when: [intellect, defense]}
        - {target: asset limit, at_least: 3, when: [intellect, defense]}
        - {target: ward, add: 4, when: [intellect, defense]}
  - name: Might Replenisher
    d100: {standard: [63, 63]}
    text: Restores 4 Might.
    heals: {points: 4, pool: might}
  - name: Motivated Aid
    d100: {standard: [64, 66]}
    text: Bring it to your help, or react with it to the roll that you helped. The help gives three assets, beyond the usual limit.
    grants: {until: roll, effects: {target: help, at_least: 3}}
    late: true
  - name: Near-Death Experience
    d100: {standard: [67, 67]}
    text: A dead ally comes back with one major wound cleared. They are hindered until your next recovery, and lose a moderate wound box for good.
    reminder: They must have died within the last minute. The GM revives an NPC, with 5 less maximum health (at least 1).
    to: ally
    handler: revive
    heals: {all: true, clears: {major: 1}}
    grants: {until: action, with: Scarred by Death, effects: {target: ease, add: -1}}
  - name: Noncombat Enhancer
    d100: {standard: [68, 70]}
    text: You have two assets on one noncombat task.
    late: true
    grants: {until: roll, effects: {target: assets, add: 2, when: noncombat}}
  - name: Not Me
    d100: {standard: [71, 71]}
    text: Bring it to a task to pass as a certain kind of person. You have three assets on it, and its limit on assets rises to three.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Offensive Object Break
    d100: {standard: [72, 72]}
    text: You break an object against a foe in immediate range, with no roll. It does 4 damage, or 1 to a foe of level 5 or higher.
    attack: {stat: might, range: immediate, damage: 4, automatic: true}
    grants: {until: roll, effects: [{target: damage, add: 0, when: power}, {target: damage, add: -3, when: [power, strong foe]}]}
  - name: Pacify Beast
    d100: {standard: [73, 73]}
    text: Bring it to a task to calm a beast. You have two more assets on it, or three if you offer food, over and above the usual limit.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 2, when: noncombat}, {target: asset limit, add: 2, when: noncombat}]}
    options:
      - {name: Empty-Handed}
      - {name: With Food, effects: [{target: assets, add: 1, when: noncombat}, {target: asset limit, add: 1, when: noncombat}]}
  - name: Perfect Moment
    d100: {standard: [74, 74]}
    text: Your next roll is a natural 20.
    grants: {until: roll, effects: {target: natural, set: 20}}
  - name: Pidgin
    d100: {standard: [75, 75]}
    reminder: You can get simple ideas across with someone who shares no language with you, for some minutes or until your next recovery of ten minutes or more.
    grants: {until: ten minutes}
  - name: Poison Recovery
    d100: {standard: [76, 76]}
    reminder: You end one poison of up to level 4.
    suppose: shake off
    against: poison
    up_to: 4
  - name: Press the Advantage
    d100: {standard: [77, 77]}
    text: One attack on a foe that is already damaged does 5 more damage.
    late: true
    grants: {until: roll, effects: {target: damage, add: 5, when: [attack, hurt foe]}}
  - name: Push Cypher
    d100: {standard: [78, 78]}
    aliases: [Push]
    text: After you hit, make an extra attack that does no damage, to push that foe. With a level of Effort, a hit knocks it prone.
    reminder: It must be the foe that you hit, which moves an immediate distance.
    needs: has hit
    pools: [might, speed]
    attack: {stat: might, or: speed}
    options:
      - {name: Push Back, usual: true}
      - {name: Push Over, effort: 1, on_hit: {until: next turn, with: Knocked Down}}
    suppose: push
  - name: Quick Disable
    d100: {standard: [79, 79]}
    text: Bring it to a task to shut off a device. You have three assets on it, and its limit on assets rises to three.
    reminder: Attempts to undo your work are hindered by two steps.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: noncombat}, {target: asset limit, at_least: 3, when: noncombat}]}
  - name: Quick Feint
    d100: {standard: [80, 80]}
    text: You have three assets on melee attacks this turn, and their limit on assets rises to three.
    reminder: You must first succeed at an Intellect task to feint. If you fail, stop this cypher before you attack.
    grants:
      until: turn
      effects: [{target: assets, add: 3, when: [attack, melee]}, {target: asset limit, at_least: 3, when: [attack, melee]}]
  - name: Quick Funds
    d100: {standard: [81, 81]}
    reminder: You come up with the money for one item that is expensive or cheaper.
  - name: Remembering
    d100: {standard: [82, 82]}
    reminder: You recall one minute of your past exactly, or commit one minute to memory.
  - name: Repel
    d100: {standard: [83, 83]}
    text: You make an Intellect attack on a foe in short range. If you hit one that is trapped, it is hindered by two steps against you until your next recovery.
    reminder: If you hit one that can get away, it leaves until your next recovery.
    attack: {stat: intellect, range: short}
    grants: {on_hit: true, until: action}
    options: [{name: Free to Leave}, {name: Trapped, effects: {target: ease, add: 2, when: marked foe}}]
  - name: Restrain
    d100: {standard: [84, 84]}
    text: After you hit, make a Might or Speed roll that takes no action, hindered if the foe is level 5 or higher. If you succeed, it cannot move or attack.
    reminder: It must be the foe that you hit, in melee. The GM clears it when you let go.
    needs: has hit
    attack: {stat: might, or: speed, range: immediate}
    on_hit: {effects: [{target: rooted, add: 1}, {target: pacified, add: 1}]}
    grants: {until: roll, effects: [{target: ease, add: 0, when: power}, {target: ease, add: -1, when: [power, strong foe]}]}
  - name: Reveal Unseen
    d100: {standard: [85, 85]}
    text: Until your next turn, cover and an unseen target do not hinder your attacks, and an attacker gains nothing from high ground or from being invisible or unlocated.
    reminder: Camouflage hides nothing from you either.
    grants: {until: next turn}
    ignores: [Cover, Unseen Target, Invisible, Unlocated, High Ground]
    suppose: foe in cover
  - name: Sated
    d100: {standard: [86, 86]}
    reminder: You are nourished as if you had had a meal and a drink.
  - name: Secret
    d100: {standard: [87, 87]}
    reminder: Ask the GM one question of up to level 4, and get a general answer. Questions run from level 1, for what could be looked up, to level 7, for the obscure past.
  - name: Silent Message
    d100: {standard: [88, 88]}
    reminder: You pass on a message of about 20 words by gesture alone.
  - name: Slippery
    d100: {standard: [89, 89]}
    text: You make an immediate area slick until your next recovery. Noncombat Speed tasks there are hindered.
    reminder: Stop it after a few rounds.
    grants: {until: action}
    zone: {range: short, radius: 2, foes: {effects: {target: ease, add: -1, when: [noncombat, speed]}}, allies: {effects: {target: ease, add: -1, when: [noncombat, speed]}}}
  - name: Snap Alert
    d100: {standard: [90, 90]}
    reminder: You end one effect that limits your actions.
    suppose: shake off
    ends: [Paralyzed, Stunned, Held]
  - name: Speed Replenisher
    d100: {standard: [91, 91]}
    text: Restores 4 Speed.
    heals: {points: 4, pool: speed}
  - name: Take One for the Team
    d100: {standard: [92, 92]}
    text: Bring it to an attack that you take in someone else's place. If that is of level 4 or lower, you take neither its wound nor the extra minor one.
    reminder: It is not for an attack that you draw.
    late: true
    grants: {until: roll, effects: [{target: wound steps, add: 3, when: interposed}, {target: wound steps, add: -3, when: [interposed, strong foe]}]}
  - name: Teach Trick
    d100: {standard: [93, 93]}
    reminder: In ten minutes, you teach a beast one trick.
    use: lengthy
  - name: Traumatic Amnesia
    d100: {standard: [94, 94]}
    text: An attack in immediate range. After a hit, bring this to any task against that foe's memory of the last minute, which is eased by two steps.
    attack: {stat: might, or: speed, range: immediate}
    grants: {on_hit: true, brought: {effects: {target: ease, add: 2, when: [noncombat, marked foe]}}}
    situational: true
  - name: Wound Recovery
    d100: {standard: [95, 97]}
    text: You clear two minor wounds or one moderate wound, or turn a major wound into a moderate one.
    heals: {clears: {minor: 2, moderate: 1}, lowers: {major: 1}}
  - name: Wounded Desperation
    d100: {standard: [98, 100]}
    text: While your wounds hinder you, you have an asset on one attack, and it does 5 more damage.
    needs: hindered by wounds
    grants: {until: roll, effects: [{target: assets, add: 1, when: attack}, {target: damage, add: 5, when: attack}]}
