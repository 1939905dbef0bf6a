format: 1
system: cypher

abilities:
  - name: Perfect Attack
    text: Bring it to an attack with your chosen weapon. The roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. Any recovery renews it.
    use: enabler
    cost: 2
    pools: [might, speed]
    once_per: action
    grants: {until: roll, effects: [{target: floor, at_least: 9, when: armed}, {target: floor, at_least: 12, when: [armed, tier 3]}]}
  - name: Perfect Control
    text: Not feeding in your other form leaves you no worse off.
    reminder: You change form without a roll.
    spared: [Unfed, Moon-Starved]
  - name: Perfect Follow-Through
    text: Use it after you attack with your chosen weapon, for an extra action this turn.
    use: enabler
    cost: 8
    pools: [might, speed]
    needs: has attacked
    grants: {until: turn, effects: {target: extra actions, add: 1}}
  - name: Perfect Stranger
    text: Until your next one-hour recovery, bring it to a task to impersonate someone, which is eased.
    use: action
    cost: 3
    pools: intellect
    grants: {until: hour, brought: {effects: {target: ease, add: 1, when: noncombat}}}
  - name: Perfected Form
    text: As a Last action, make one Pool 3 larger. Your unarmed attacks also do 3 more damage. Both last until your next one-hour recovery, which renews it.
    use: action
    timing: last
    once_per: hour
    grants: {until: hour, effects: {target: damage, add: 3, when: unarmed}}
    options:
      - {name: Might, usual: true, effects: {target: might, add: 3}}
      - {name: Speed, effects: {target: speed, add: 3}}
      - {name: Intellect, effects: {target: intellect, add: 3}}
  - name: Perfecting the Body
    text: An attack of fear, disease or poison does nothing to you, but for the wound of one that is dodged or blocked.
    reminder: You are immune to those from any other source too, and to mind control.
    immune: [fear, disease, poison]
  - name: Permanent Illusion
    reminder: An illusion of yours that fits in an immediate area becomes permanent.
    use: enabler
    cost: 9
    pools: intellect
  - name: Persistence Training
    reminder: End mind control or a disabling effect on yourself. With a level of Effort and an action, do it for an ally in immediate range.
    use: enabler
    cost: 5
    pools: might
    suppose: shake off
    ends: [Paralyzed, Stunned, Held, Dazed, Blind]
  - name: Phase Door
    reminder: Step into one solid object and out of another within long range. Each level of Effort adds another long distance.
    use: action
    cost: 4
    pools: intellect
    suppose: [jump, through walls]
    metres: 30
  - name: Phase Foe
    text: An Intellect attack on a creature that you touch. A hit puts one of level 4 or less out of phase for the fight, so that it cannot move or attack. Each level of Effort can raise that level by 1.
    reminder: It sinks, and is back after about a minute.
    use: action
    cost: 8
    pools: intellect
    per_effort: {level: 1}
    attack: {stat: intellect}
    on_hit: {until: fight, level: 4, effects: [{target: pacified, add: 1}, {target: rooted, add: 1}]}
  - name: Phase Friend
    reminder: When you phase, one ally in immediate range phases too. Each level of Effort adds another.
    use: enabler
    cost: 4
    pools: intellect
  - name: Phase Grasp
    text: An Intellect attack at long range, if what you reach for is held or behind a barrier. Fetching a weapon disarms its holder.
    reminder: You fetch an object that you can see in long range.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: long, optional: true}
    options:
      - {name: An Object, usual: true}
      - {name: A Weapon, on_hit: {until: fight, effects: {target: disarmed, add: 1}}}
  - name: Phased Attack
    text: Your attacks ignore Armor this turn.
    use: enabler
    cost: 3
    pools: intellect
    grants: {until: turn, effects: {target: piercing, add: 99, when: attack}}
  - name: Picking Up the Slack
    text: Bring it to a roll of a skill that you lack, while an ally in long range who is trained in it cannot act, for an asset.
    use: enabler
    suppose: trained ally is out
    cost: 1
    pools: intellect
    grants: {until: roll, effects: {target: assets, add: 1, unless: trained}}
  - name: Piloting Flourish
    text: Use it when you pilot, for one observer (or for each of three, from tier 3). They have an asset on their next task.
    use: enabler
    to: ally
    grants: {until: roll, effects: {target: assets, add: 1}}
    situational: true
  - name: Plasma Field
    text: Until your next turn, ranged attacks do not wound you. You can use it after a defense roll.
    reminder: It stops only missiles that you notice.
    use: enabler
    cost: 5
    pools: intellect
    late: true
    grants: {until: next turn, effects: {target: wound steps, add: 3, when: against ranged}}
  - name: Poison Bite
    text: Until your next ten-minute recovery, bring it to an unarmed attack to make that a bite. A hit does 5 more damage, whatever the foe's Armor, and hinders it for a round.
    use: enabler
    cost: 4
    pools: might
    grants: {until: ten minutes, brought: {effects: {target: damage, add: 0, when: unarmed}}}
    on_hit: {until: next turn, damage: 5, effects: {target: ease, add: -1}}
  - name: Poison Crafter
    text: Bring it to an attack with a weapon that you have coated, for 2 more damage. Bring it to a task with poisons, for an asset. Bring it to a defense against poison, which is eased, and any wound is a step less severe. A poison that does Speed damage does 2 less.
    reminder: Making a poison takes an hour. Coating a weapon is a Last action, and lasts until your next one-hour recovery.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: damage, add: 2, when: armed}
        - {target: assets, add: 1, when: noncombat}
        - {target: ease, add: 1, when: defense, unless: [block, dodge]}
        - {target: wound steps, add: 1, when: defense, unless: [block, dodge]}
        - {target: ward, add: 2, when: [defense, speed], unless: [block, dodge]}
  - name: Polymath
    text: Bring it to a noncombat task that you are trained in. The roll counts as at least 12 (15 from tier 3), and 3 more for each level of Effort.
    use: enabler
    pools: intellect
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 12, when: [noncombat, trained]}
        - {target: floor, at_least: 15, when: [noncombat, trained, tier 3]}
  - name: Potion Cyphers
    text: You can have two more cyphers.
    reminder: Those two must be made with Brew Potion.
    effects: {target: cypher limit, add: 2}
  - name: Power Cypher Use
    text: You can have one more cypher.
    reminder: It may be a power boost cypher. Only in fantastic genres.
    effects: {target: cypher limit, add: 1}
  - name: Power Prowess
    text: Your attacks with powers do 1 more damage.
    effects: {target: damage, add: 1, when: power}
  - name: Powered Cybernetics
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
  - name: Powerful Blast
    text: An Intellect attack at long range for 4 damage, or for 6 as a Last action.
    reminder: Only in fantastic genres.
    use: action
    attack: {stat: intellect, range: long, damage: 4}
    grants: {until: roll, effects: {target: damage, add: 2, when: [power, last action]}}
  - name: Precognition
    text: Until your next ten-minute recovery, you have an asset on defense, charm, deception, intimidation and persuasion. Bring it to any other interaction, or to spotting deceit, a trap or an ambush, for an asset.
    use: enabler
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
      effects: [{target: assets, add: 1, when: defense}, {target: assets, add: 1, skills: [Charm, Deception, Intimidation, Persuasion], group: precognition}]
      brought: {effects: {target: assets, add: 1, when: noncombat, group: precognition}}
  - name: Prepare Spell
    text: Prepare a manifest cypher, and then use it as often as you can pay. It does not count toward your limit. A low-power one costs 2 Intellect, a medium one 4 (from tier 3) and an advanced one 6 (at tier 6). You can change it after a ten-hour recovery.
    repeatable: true
    reminder: Preparing takes ten minutes. You can take this up to three times.
    holds: [{table: low, cost: 2}, {table: medium, cost: 4, tier: 3}, {table: advanced, cost: 6, tier: 6}]
  - name: Prepared Medic
    text: Bring it to a treatment, which then heals two wounds of that severity.
    reminder: You need a healing kit. You can instead treat one in half the time.
    use: enabler
    cost: 2
    pools: intellect
    grants: {until: roll, effects: {target: treated, add: 1}}
  - name: Press Advantage
    text: When your attack roll is 17 or more, do 1 more damage, even if you choose an effect in place of the usual extra damage.
    effects: {target: damage, add: 1, when: high roll}
  - name: Preternaturally Strong
    text: Bring it to a roll to carry, climb, jump or smash. It counts as at least 9 (12 from tier 3), which Effort cannot raise. Any recovery renews it. Each step that you have grown in size raises that number by 3.
    use: enabler
    cost: 2
    pools: might
    once_per: action
    grants:
      until: roll
      effects:
        - {target: fixed floor, at_least: 9, when: noncombat, unless: intellect}
        - {target: fixed floor, at_least: 12, when: [noncombat, tier 3], unless: intellect}
      per_size: {target: fixed floor, add: 3, when: noncombat, unless: intellect}
  - name: Pry Open Defense
    text: An Intellect attack at long range. Until your next ten-minute recovery, a hit lowers the foe's Armor by 2 or, if it has none, hinders its defense. Choose Magic Defenses if it has those.
    reminder: The hit then cancels those instead. Only in a setting with magic.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: long}
    on_hit: {until: ten minutes, effects: [{target: armor, add: -2}, {target: ease, add: -1, when: defense, unless: armored}]}
    options: [{name: Magic Defenses, on_hit: {until: ten minutes}}]
  - name: Psychic Burst
    text: An Intellect attack on up to three targets in short range, for 3 damage each that ignores Armor. Each level of Effort can add a target.
    use: action
    cost: 3
    pools: intellect
    targets: 3
    per_effort: {targets: 1}
    attack: {stat: intellect, range: short, damage: 3, ignores_armor: true}
  - name: Psychic Suggestion
    text: An Intellect attack at short range. Choose Harmful if the order would harm it, which hinders the roll. After a hit, it cannot attack the party for a round.
    reminder: On a hit, you dictate its next action.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: short}
    grants: {until: roll}
    options: [{name: Harmless, usual: true}, {name: Harmful, effects: {target: ease, add: -1, when: power}}]
    on_hit: {until: next turn, effects: {target: controlled, add: 1}}
  - name: Psychic Veil
    text: Until your next ten-minute recovery, your dodges and Intellect defenses are eased, and a wound from a failed Intellect defense is a step less severe. Bring it to a mental wound that comes with no roll, for the same.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
      brought: {effects: {target: wound steps, add: 1, unless: defense}}
      effects:
        - {target: ease, add: 1, when: dodge}
        - {target: ease, add: 1, when: [defense, intellect], unless: dodge}
        - {target: wound steps, add: 1, when: [defense, intellect], unless: [block, dodge]}
  - name: Psychokinetic Attack
    text: Hurl an object as an Intellect attack at short range, for 6 damage.
    reminder: The object takes 6 damage too.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, damage: 6, optional: true}
  - name: Puncturing Attack
    text: Your attacks ignore 2 points of Armor.
    effects: {target: piercing, add: 2, when: attack}
  - name: Push
    text: An Intellect attack at short range.
    reminder: It shoves something of your size an immediate distance.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, optional: true}
    suppose: shove
    metres: 4
  - name: Push Implant
    text: After you attack, take a moderate wound to make an extra attack this turn.
    use: enabler
    wounds: moderate
    needs: has attacked
    grants: {until: turn, effects: {target: extra attacks, add: 1}}
  - name: Push on Through
    text: You can take one more moderate wound, and have a second one-action recovery each day.
    reminder: That recovery replaces your ten-minute one. You can spend a one-action recovery to let an ally take their ten-minute recovery as an action.
    effects: [{target: moderate wounds, add: 1}, {target: action recoveries, add: 1}]
  - name: Quarry
    text: Mark a creature that you can see, with no roll. You have an asset on every roll against it, and do 1 more damage to it. From tier 3, your two latest marks both count. To follow or study it, make a task against it.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: very long, automatic: true}
    grants: {on_hit: true, effects: [{target: assets, add: 1, when: marked foe}, {target: damage, add: 1, when: [attack, marked foe]}]}
    upgrades: [{needs: tier 3, targets: 1}, {has: Multiple Quarries, targets: 3}]
  - name: Quarry II
    text: Mark a creature that you can see, with no roll. You have an asset on every roll against it. To follow, study or talk to it, make a task against it.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: very long, automatic: true}
    grants: {on_hit: true, effects: {target: assets, add: 1, when: marked foe}}
    upgrades: [{has: Multiple Quarries, targets: 3}]
  - name: Quick Adjustment
    text: Bring it to a nonlethal attack, which can then be a First action.
    use: enabler
    timing: first
    cost: 2
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 0, when: attack}}
    suppose: strike first
  - name: Quick Control
    text: An Intellect attack on a machine in short range. Choose Harmful if the order would harm it, which hinders the roll. After a hit, it cannot attack the party for a round.
    reminder: On a hit, you dictate its next action.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: short, only: [machine]}
    grants: {until: roll}
    options: [{name: Harmless, usual: true}, {name: Harmful, effects: {target: ease, add: -1, when: power}}]
    on_hit: {until: next turn, effects: {target: controlled, add: 1}}
  - name: Quick Draw
    text: Once a turn, after you fell a foe, make an extra attack.
    reminder: You must have felled it with a medium or heavy ranged weapon, and must attack a new foe in short range.
    use: enabler
    cost: 2
    pools: speed
    needs: has felled
    once_per: turn
    grants: {until: turn, effects: {target: extra attacks, add: 1}}
  - name: Quick Phase
    reminder: While phasing, move 10 feet more each round, or move 10 feet as a First action.
    use: enabler
  - name: Radiohead
    reminder: You can send and receive radio. An encrypted signal takes an Intellect task.
    use: enabler
  - name: Ranged Healer
    text: Your focus abilities that need a touch or immediate range work at short range.
    reminder: Those of short range work at long range.
    effects: {target: far touch, add: 1}
  - name: Rapid Attack
    text: Once a round, follow an attack with an extra one.
    reminder: It must be with your chosen weapon.
    use: enabler
    cost: 3
    pools: speed
    once_per: next turn
    grants: {until: turn, effects: {target: extra attacks, add: 1}}
  - name: Reading the Room
    reminder: Ask the GM one factual question about a place. The answer takes an Intellect task of difficulty 2 or more.
    use: action
    cost: 3
    pools: intellect
  - name: Rebuke Evil
    text: As a Last action, make an Intellect attack at short range. A hit takes hold until your next ten-minute recovery. Each level of Effort can add a target. While it is held, it cannot attack the party. It works only on undead, demons and spirits.
    reminder: You command those that you hit.
    use: action
    timing: last
    cost: 4
    pools: intellect
    per_effort: {targets: 1}
    attack: {stat: intellect, range: short, only: [undead, demon, spirit]}
    on_hit: {until: ten minutes, effects: {target: controlled, add: 1}}
  - name: Recompile Machine
    text: As a Last action, make an Intellect attack on a machine in long range. A hit takes hold of one of level 4 or less. Each level of Effort can raise that level by 1. While it is held, it cannot attack the party.
    reminder: Ruin it, recruit it for a day, or blow it up.
    use: action
    timing: last
    cost: 8
    pools: intellect
    per_effort: {level: 1}
    attack: {stat: intellect, range: long, only: [machine]}
    on_hit: {level: 4, effects: {target: controlled, add: 1}}
  - name: Recover Faster
    text: Use it when you rally, to move a short distance in the same turn, unhindered.
    use: enabler
    once_per: turn
    grants: {until: turn, effects: {target: swiftness, add: 1}}
    suppose: has rallied
  - name: Redline Maneuver
    text: Bring it to a task for a stunt in a starcraft. The GM may intrude on a roll of 1 to 3.
    reminder: The difficulty is 2 or more.
    use: enabler
    cost: 1
    pools: [speed, intellect]
    grants: {until: roll, effects: {target: risk, at_least: 3, when: noncombat}}
  - name: Regenerative Healing
    text: Once a round, clear your mildest wound. A minor one is free, a moderate one costs 2 Might, and a major one 5.
    reminder: A major wound takes a minute, and this can keep you from dying. Only in fantastic genres.
    use: enabler
    once_per: next turn
    heals: {clears: {minor: 1, moderate: 1, major: 1}, prices: {moderate: 2, major: 5}}
    pools: might
  - name: Reload
    reminder: Reload a weapon as an extra action.
    use: enabler
    cost: 1
    pools: speed
  - name: Rend Metal
    text: Against gear that someone holds, make an Intellect attack at short range, eased by two steps. An ordinary metal weapon takes a level of Effort, and its holder is disarmed.
    reminder: You destroy a metal object of up to level 3 in short range. Its shrapnel does 1 damage for each of its levels. Each level of Effort can raise the level limit by 1.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: short, ease: 2, optional: true}
    options:
      - {name: An Object, usual: true}
      - {name: A Weapon, effort: 1, on_hit: {until: fight, effects: {target: disarmed, add: 1}}}
  - name: Repair Flesh
    text: Touch someone to make one of their wounds a step less severe. An NPC regains 3 health.
    use: action
    cost: 3
    pools: intellect
    to: anyone
    touch: true
    heals: {clears: {minor: 1}, lowers: {moderate: 1, major: 1}, health: 3}
  - name: Repel Metal
    text: Bring it to a block or a dodge when you are attacked with metal, for an asset.
    use: enabler
    grants: {until: roll, effects: [{target: assets, add: 1, when: block}, {target: assets, add: 1, when: dodge}]}
  - name: Reshape
    reminder: Reshape the matter in a 5-foot cube within short range.
    use: action
    cost: 5
    pools: intellect
  - name: Resilience
    text: One more moderate wound.
    effects: {target: moderate wounds, add: 1}
  - name: Resist the Elements
    text: Choose one kind of energy when you take this. Use it when that energy wounds you, even after the defense roll, and the wound is a step less severe.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 1}}
    against: heat
  - name: Resist the Storm
    repeatable: true
    text: Choose electricity or sound when you take this, or take it twice for both. Use it when that wounds you, even after the defense roll, and the wound is a step less severe.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 1}}
    against: electricity
  - name: Resonant Palm
    text: Bring it to an unarmed attack, which becomes a Last action and does 2 less damage. A hit links you to the creature, for one Resonant Strike.
    reminder: The link lasts ten days. You can instead use it up, at any range, to take one of the creature's wounds on yourself.
    use: enabler
    timing: last
    cost: 7
    pools: speed
    grants: {until: roll, effects: {target: damage, add: -2, when: unarmed}}
    on_hit: {}
    suppose: foe may run
  - name: Resuscitate
    text: Clear one major wound, one moderate wound or three minor wounds. Each use costs 3 more than the last, until you take any recovery.
    use: action
    cost: 5
    pools: intellect
    escalates: 3
    to: anyone
    heals: {clears: {minor: 3, moderate: 1, major: 1}}
    upgrades: [{has: Superior Healer, heals: {clears: {minor: 6, moderate: 2, major: 2}}}]
  - name: Retainer
    text: You have a level 2 follower. For 2 Intellect, it takes an attack meant for you.
    reminder: It falls unconscious where another would die.
    use: lengthy
    summons: {level: 2, shelter: 2}
  - name: Retaliatory Swipe
    text: Once a turn, when you are hit, bring it to a melee attack on your attacker at once.
    use: enabler
    cost: 3
    pools: speed
    needs: struck
    once_per: turn
    grants: {until: roll, effects: {target: counterattack, add: 1, when: melee}}
  - name: Retribution
    text: As a Last action, make an Intellect attack at short range for 3 damage (5 from tier 3).
    reminder: The target is marked until your next ten-minute recovery.
    use: action
    timing: last
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, damage: 3}
    grants: {until: roll, effects: {target: damage, add: 2, when: [power, tier 3]}}
  - name: Return to Sender
    text: Once a round, after you block or dodge, bring it to a melee attack on your attacker at once.
    use: enabler
    cost: 3
    pools: speed
    needs: defended
    once_per: next turn
    grants: {until: roll, effects: {target: counterattack, add: 1, when: melee}}
  - name: Reveal Illusion
    text: Until your next ten-minute recovery, bring it to a perception roll to find an illusion or something invisible in short range, which counts as at least 12 (15 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      brought: {effects: [{target: floor, at_least: 12, skills: Perception}, {target: floor, at_least: 15, skills: Perception, when: tier 3}]}
  - name: Rewind Time
    text: Make your latest roll again, and keep the new die. Any recovery renews it.
    reminder: You can instead have any creature in short range do its latest action over again.
    use: enabler
    cost: 5
    pools: intellect
    once_per: action
    handler: roll anew
  - name: Righteous Cloak
    text: Until your next ten-minute recovery, whoever attacks you in melee takes 4 damage.
    reminder: You light up a short range for that time.
    use: enabler
    cost: 4
    pools: intellect
    grants: {until: ten minutes, effects: {target: thorns, add: 4}}
  - name: Rising Courage
    text: Someone has an asset on their next Intellect defense, and on their next initiative roll.
    reminder: They must be in immediate range.
    use: enabler
    cost: 2
    pools: intellect
    to: anyone
    grants: {until: roll, with: Emboldened, effects: {target: assets, add: 1, when: [defense, intellect]}}
  - name: Rival Talent
    text: Bring it to a task against a foe who uses your chosen kind of weapon, and the roll is eased.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1}}
    suppose: same weapon
  - name: Roguish Smile
    text: An Intellect attack in immediate range. A hit works on a creature of level 3 or less. Each level of Effort can raise that level by 1.
    reminder: It forgets the last round.
    use: action
    cost: 1
    pools: intellect
    per_effort: {level: 1}
    attack: {stat: intellect}
    on_hit: {until: next turn, level: 3}
  - name: Rolling Stone
    text: As a Last action, make a Might attack on up to three targets in long range, for 6 damage each.
    reminder: You move up to a long distance, and the targets must be along your way.
    use: action
    timing: last
    cost: 5
    pools: might
    targets: 3
    attack: {stat: might, range: long, damage: 6}
  - name: Romantic Flair
    text: Bring it to a roll to charm or impress someone. It counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: roll
      effects: [{target: floor, at_least: 9, when: noncombat}, {target: floor, at_least: 12, when: [noncombat, tier 3]}]
