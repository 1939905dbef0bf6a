format: 1
system: cypher

# A shift is a level of Effort outside every limit, so it is written as what that level buys.
abilities:
  - {name: Accuracy Shift, shift: true, repeatable: true, text: Attacks are eased., effects: {target: ease, add: 1, when: attack}}
  - name: Dexterity Shift
    shift: true
    repeatable: true
    text: Speed defense, initiative, gymnastics and other tasks of movement are eased.
    effects: [{target: ease, add: 1, when: [speed, defense]}, {target: ease, add: 1, skills: [Initiative, Gymnastics]}]
  - name: Intelligence Shift
    shift: true
    repeatable: true
    text: Intellect defense, knowledge and crafting are eased.
    effects:
      - {target: ease, add: 1, when: [intellect, defense]}
      - target: ease
        add: 1
        skills: [Astronomy, Biology, Chemistry, Crafting, Geology, History, Magic Lore, Mathematics, Philosophy, Physics, Psychic Lore, Psychology, Religious Lore]
  - name: Power Shift
    shift: true
    repeatable: true
    text: Choose one ability. Bring this to its attack for 3 more damage.
    reminder: The GM says what a level of Effort adds to an ability that does no damage.
    use: enabler
    grants: {until: roll, effects: {target: damage, add: 3, when: power}}
  - name: Resilience Shift
    shift: true
    repeatable: true
    text: Blocks, other Might defense and tasks of endurance are eased.
    effects: {target: ease, add: 1, when: [might, defense]}
  - name: Savant Shift
    shift: true
    repeatable: true
    text: Choose two noncombat skills. Bring this to a task with either, which is eased.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: noncombat}}
  - name: Single Attack Shift
    shift: true
    repeatable: true
    text: Choose one attack. Bring this to it, and it is eased and does 3 more damage.
    use: enabler
    grants: {until: roll, effects: [{target: ease, add: 1, when: attack}, {target: damage, add: 3}]}
  - name: Strength Shift
    shift: true
    repeatable: true
    text: Athletics is eased, and melee and thrown attacks do 3 more damage.
    effects: [{target: ease, add: 1, skills: Athletics}, {target: damage, add: 3, when: melee}, {target: damage, add: 3, when: thrown}]
  - {name: Flight Shift, shift: true, repeatable: true, reminder: You can fly., suppose: aloft}
  - {name: Healing Shift, shift: true, repeatable: true, text: One more one-action recovery a day., effects: {target: action recoveries, add: 1}}
  - name: Increased Range Shift
    shift: true
    repeatable: true
    text: Choose one ability. Bring this to its attack, which reaches one range band farther.
    use: enabler
    grants: {until: roll, effects: {target: range, add: 1, when: power}}
  - name: Prodigy Shift
    shift: true
    repeatable: true
    reminder: Swap one tier 1 ability for one of tier 2, or two for one of tier 3. The GM accepts the build that results.
