format: 1
system: cypher

cyphers:
  - name: Amazing Feat
    d100: {power boost: [1, 4]}
    reminder: You pull off one stunt that is beyond what your powers can normally do.
    suppose: delay
    wastes: 1
  - name: Area Boost
    text: One attack with an ability has an area that is one step larger. One that has a single target covers an immediate area.
    d100: {power boost: [5, 8]}
    reminder: It can instead widen one use of an ability that makes no attack.
    grants: {until: roll, effects: {target: wider, add: 1, when: power}}
  - name: Burst Boost
    d100: {power boost: [9, 12]}
    text: One ranged attack with an ability has an asset, and can strike any number of targets.
    reminder: The targets are all those in immediate range of you.
    grants: {until: roll, effects: [{target: assets, add: 1, when: [power, ranged]}, {target: wider, at_least: 1, when: [power, ranged]}]}
  - name: Damage Boost
    d100: {power boost: [13, 16]}
    text: Your next attack does 6 more damage, or 4 more if it is an area attack, as with two levels of Effort.
    grants: {until: roll, effects: [{target: damage, add: 6, when: attack, unless: area}, {target: damage, add: 4, when: [attack, area]}]}
  - name: Efficacy Boost
    d100: {power boost: [17, 20]}
    text: Bring it to a roll for one of your abilities. You have two assets on it.
    late: true
    grants: {until: roll, effects: {target: assets, add: 2}}
  - name: Range Boost
    d100: {power boost: [21, 24]}
    text: One attack with an ability reaches one range band farther.
    reminder: It can instead lengthen the range of one use of an ability that makes no attack.
    grants: {until: roll, effects: {target: range, add: 1, when: power}}
  - name: Shift Boost
    d100: {power boost: [25, 28]}
    text: For one round, you have one more power shift in the category that you choose. With Dexterity or Resilience, bring it to any other task of movement or endurance, which is eased.
    reminder: It must be a category that you already have.
    grants: {until: next turn, brought: {effects: {target: ease, add: 1, when: noncombat}}}
    options:
      - {name: Accuracy, effects: {target: ease, add: 1, when: attack}}
      - name: Dexterity
        effects: [{target: ease, add: 1, when: [speed, defense]}, {target: ease, add: 1, skills: [Initiative, Gymnastics]}]
      - name: Intelligence
        effects:
          - {target: ease, add: 1, when: [intellect, defense]}
          - target: ease
            add: 1
            skills: [Astronomy, Biology, Chemistry, Crafting, Geology, History, Magic Lore, Mathematics, Philosophy, Physics, Psychic Lore, Psychology, Religious Lore]
      - {name: Power, reminder: It counts only for the ability that has the shift., effects: {target: damage, add: 3, when: power}}
      - {name: Resilience, effects: {target: ease, add: 1, when: [might, defense]}}
      - {name: Savant, reminder: It counts only for the two skills that have the shift., effects: {target: ease, add: 1, when: noncombat}}
      - name: Single Attack
        reminder: It counts only for the attack that has the shift.
        effects: [{target: ease, add: 1, when: attack}, {target: damage, add: 3, when: attack}]
      - name: Strength
        effects: [{target: ease, add: 1, skills: Athletics}, {target: damage, add: 3, when: melee}, {target: damage, add: 3, when: thrown}]
      - {name: Healing, effects: {target: action recoveries, add: 1}}
      - {name: Increased Range, reminder: It counts only for the ability that has the shift., effects: {target: range, add: 1, when: power}}
      - {name: Other, reminder: The GM says what one more shift of flight or prodigy does.}
  - name: Source Boost
    d100: {power boost: [29, 32]}
    text: One use of an ability costs 6 points less.
    grants: {until: roll, effects: {target: discount, add: 6, when: power}}
  - name: Split Boost
    text: One attack with an ability has twice the targets.
    d100: {power boost: [33, 36]}
    reminder: An ability with an area has a second one instead. Name those in both.
    grants: {until: roll, effects: {target: split, add: 1, when: power}}
