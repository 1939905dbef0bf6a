format: 1
system: cypher

foes:
  - {name: Gutter Rat Swarm, text: A carpet of teeth., sheet: {level: 1, health: 6, wound: minor, notes: Scatters from open flame.}}
  - {name: Toll Thief, text: Robs travellers at bridges., sheet: {level: 2, wound: minor, except: {stealth: 4}, notes: Runs once a friend falls.}}
  - {name: Survey Drone, text: Watches and reports., sheet: {level: 2, armor: 1, wound: minor, except: {perception: 5, speed defense: 3}, notes: Flies. Calls for help if it is still up after two rounds.}}
  - {name: Hired Blade, text: Fights as well as the pay deserves., sheet: {level: 3, armor: 1, wound: moderate, notes: Listens to a better offer.}}
  - {name: Ash Wolf, text: Hunts burnt country in packs., sheet: {level: 3, health: 10, wound: moderate, notes: Goes for whoever stands alone.}}
  - {name: Dock Enforcer, text: Collects debts in a riot vest., sheet: {level: 4, armor: 2, wound: moderate, notes: Wants payment more than blood.}}
  - {name: Lantern Wraith, text: A light that leads walkers off the road., sheet: {level: 4, health: 10, wound: moderate, notes: Cannot cross running water.}}
  - {name: Quarry Golem, text: Still obeys a foreman long dead., sheet: {level: 5, health: 20, armor: 3, wound: moderate, except: {speed defense: 3, initiative: 2}, notes: Attacks only those who carry stone away.}}
  - {name: Mirror Duelist, text: Fights with your own style., sheet: {level: 6, armor: 1, wound: moderate, except: {speed defense: 7}, notes: Honours the terms of any duel.}}
  - {name: Siege Walker, text: A fortress on four legs., sheet: {level: 7, health: 30, armor: 3, wound: major, except: {speed defense: 5}, notes: Cannot aim at anything beneath it.}}
  - {name: Salt Wyrm, text: Swims under the dry sea., sheet: {level: 8, health: 36, armor: 2, wound: major, notes: Is blind and hunts by footfall.}}
  - {name: The Hollow Regent, text: A crown and a will with nobody under them., sheet: {level: 9, health: 40, armor: 3, wound: major, notes: Offers each foe a place at court before it strikes.}}
