import type { Schema } from "../client";
import type { Findable } from "../search/rank";
import type { Panel } from "../table/useSeat";

/** Where an answer's button goes: to a dialog, to the builder, or to an action of the GM's menu, by its id. */
export type Link = { label: string; to: Panel | "builder" } | { action: string };

/** Its name is the question, after "How do I". */
export type Answer = Findable & { topic: string; text: string; links?: Link[]; system?: "red" | "cypher" };

const topic = (title: string, answers: Omit<Answer, "topic">[]) =>
  answers.map((answer) => ({ ...answer, topic: title }));

const build: Link = { label: "Build a character", to: "builder" };
const files: Link = { label: "Add from files", to: "files" };
const invite: Link = { label: "Open Invite", to: "invite" };
const campaign: Link = { label: "Open Campaign", to: "campaign" };
const search: Link = { label: "Open Search", to: "search" };

const forGM: Answer[] = [
  ...topic("Getting started", [
    {
      name: "get my players in?",
      keywords: "invite join link qr code phone remote online tunnel",
      text: "Open Invite, and say where the players are. Show the QR code to those in the room, and send the link to those elsewhere. Each player takes a free character, builds one or brings a file. Someone who plays on paper needs no link, since you can act for anyone.",
      links: [invite],
    },
    {
      name: "add a character?",
      keywords: "create make build import pc foundry",
      text: "Build one step by step, or read it from a file: Referee's own, a Foundry actor, a stat block or a spreadsheet. Players can do both from their phones.",
      links: [build, files],
    },
    {
      name: "add foes?",
      keywords: "enemy enemies monster npc mook creature gang",
      text: "Tap Scene, and choose a ready foe or make your own from a few numbers. Players see a foe's name and its health in words, but not its numbers.",
      links: [{ action: "foe" }, { action: "gang" }, { action: "quick foe" }, { action: "npc" }],
    },
    {
      name: "run a chase?",
      keywords: "vehicle car bike drive ram nomad",
      text: "Tap Scene, and add a vehicle. Whoever is beside it can get in and start it. With no map, those who ride together share their distance to everyone else.",
      links: [{ action: "vehicle" }],
      system: "red",
    },
    {
      name: "give a Netrunner something to hack?",
      keywords: "net architecture netrunning run ice demon node access point generate",
      text: "Tap Scene, then NET architectures, and choose a difficulty. Drag its floors about, tie its nodes to doors, cameras and turrets, and simulate the run. The runner then taps Jack in.",
      links: [{ label: "Open NET architectures", to: "architectures" }],
      system: "red",
    },
    {
      name: "put the game on a TV?",
      keywords: "shared screen projector display stream",
      text: "Open the shared screen's link on the TV. It is under Menu, then Invite. It shows only what every player may see, and has no controls.",
      links: [invite],
    },
  ]),
  ...topic("Fights", [
    {
      name: "run a fight?",
      keywords: "start end combat initiative turn order round",
      text: "Tap Start fight. The same button then reads Next turn. The turn order is under the top bar, with End fight beside it.",
    },
    {
      name: "attack someone?",
      keywords: "shoot fire hit target weapon",
      text: "Select the attacker, tap the target on the map, and fire. The weapon in hand is on the Act tab, and everything else is under More. You see the odds before you roll.",
    },
    {
      name: "play all the foes at once?",
      keywords: "volley enemy enemies npc turn",
      text: "On a foe's turn, tap Foes attack. It plays every foe up to the next player's turn, on one confirmation. Each proposes its move, weapon and target, which you can change.",
    },
    {
      name: "tell if a fight is too hard?",
      keywords: "simulate simulator balance difficulty deadly",
      text: "Simulate plays the fight thousands of times on a copy of the table, and says how often someone drops. It can also try one foe more or fewer. Design a fight finds foes for the difficulty that you want.",
      links: [
        { label: "Simulate this fight", to: "simulator" },
        { label: "Design a fight", to: "designer" },
      ],
    },
    {
      name: "prepare an ambush?",
      keywords: "hide hidden encounter later foes surprise",
      text: "When you add foes, give their encounter a name. They wait out of the players' sight, and take no turns, until you bring them in.",
      links: [{ action: "foe" }],
    },
  ]),
  ...topic("Maps and scenes", [
    {
      name: "make a map?",
      keywords: "draw paint walls cover grid picture image battlemap",
      text: "Drop a Universal VTT file or a picture on the table, and it becomes a scene. Or tap Scene, set the map's size, and draw with Build and Paint at its left.",
      links: [{ action: "map" }],
    },
    {
      name: "open a door, or lift the fog?",
      keywords: "lock secret reveal conceal explore vision sight",
      text: "Tap a door to open, lock or hide it. Fog lifts as the party looks around, and the Fog tool reveals or conceals any part by hand. The eye shows the map as players get it.",
    },
    {
      name: "have a foe sneak about?",
      keywords: "ambush hidden stealth surprise unseen lurk",
      text: "Select the foe, and choose Lie in ambush under More. It moves and takes its turns unseen, until it attacks.",
    },
    {
      name: "move someone?",
      keywords: "token drag distance range without map",
      text: "Drag the token, or select it and tap a square. With no map, the same space shows lanes of range, and you drag people between them.",
    },
    {
      name: "prepare another scene?",
      keywords: "new location split party travel",
      text: "Tap + beside the scene tabs. A new scene has its own map, foes and fight, and no player sees it until you bring their character there.",
      links: [{ action: "new scene" }],
    },
  ]),
  ...topic("Rulings", [
    {
      name: "call for a roll?",
      keywords: "ask task skill check difficulty dv",
      text: "Tap Call for a roll, and choose one player or the whole party. Each is asked on their own screen, and the answers come back side by side. To roll for someone yourself, select them and tap Skill.",
      links: [{ action: "call" }],
    },
    {
      name: "take back a mistake?",
      keywords: "undo redo wrong",
      text: "Undo, in the top bar, takes back the latest action, and you can go back any number of them. Redo is in the Menu. A player's undo waits for your consent.",
    },
    {
      name: "overrule a rule, or correct a number?",
      keywords: "override refused anyway set hp damage heal wound condition",
      text: "When a rule refuses something, the refusal has a button to overrule it. To change a number, deal damage or add a condition, select the character and look under More. The log records both.",
      links: [search],
    },
    {
      name: "keep something secret?",
      keywords: "hide hidden roll whisper private",
      text: "Turn on In secret in an action's form, and the players' log leaves it out. To whisper, choose Say and Secret at the command box, and then the character.",
    },
    {
      name: "use real dice?",
      keywords: "physical own roll type",
      text: "Turn on Real dice in the Menu. Referee then asks for each die, and you can still hand any roll back. Your switch covers every character that no player holds.",
    },
  ]),
  ...topic("Notes and handouts", [
    {
      name: "use my own notes?",
      keywords: "markdown folder paste import obsidian prep",
      text: "Tap Scene notes and paste them, or open Notes and add a folder of Markdown. Names, checks, dice and stat blocks in them become things to tap.",
    },
    {
      name: "show the players a letter or a picture?",
      keywords: "handout image clue tv journal",
      text: "Open Notes and tap New handout. Show it to everyone, to one player, or on the shared screen. Players keep it in their journal.",
    },
  ]),
  ...topic("Between games", [
    {
      name: "share an adventure, or use it again?",
      keywords: "export import module scenario file",
      text: "Open Campaign and tap Export an adventure. The file has your scenes, maps, foes, notes and handouts, and no players. Add it to any campaign of the same game from the same place.",
      links: [campaign],
    },
    {
      name: "end the evening?",
      keywords: "session recap summary",
      text: "Open Menu, then End the evening. It gives awards, lets time pass, and writes the recap that the next evening opens with.",
      links: [{ label: "End the evening", to: "evening" }],
    },
    {
      name: "reward the party?",
      keywords: "award xp ip money eb experience",
      text: "Tap Scene to award the whole party at once. An award for one character is under their More.",
      links: [{ action: "award" }],
    },
    {
      name: "let the party rest?",
      keywords: "heal time days downtime",
      system: "red",
      text: "Tap Scene, then Rest, and say how many days go by. Letting time pass does not heal anyone.",
      links: [{ action: "rest" }],
    },
    {
      name: "use house rules or homebrew?",
      keywords: "pack custom content genre",
      text: "The campaign's rules are under Scene. Campaign has forms for your own weapons, foes and more, and takes whole packs of them as files.",
      links: [{ action: "rule" }, { action: "genre" }, campaign],
    },
    {
      name: "save, print or export?",
      keywords: "backup pdf sheets log stop quit",
      text: "Every action is saved as it happens, so you can stop at any time. Campaign has sheets to print, the log, and the whole campaign as one file.",
      links: [campaign],
    },
  ]),
];

const forPlayers: Answer[] = topic("Playing", [
  {
    name: "attack?",
    keywords: "shoot fire hit target weapon turn",
    text: "On your turn, the Act tab shows your weapon and its targets. Tap a target, and then the button that names it.",
  },
  {
    name: "find what the GM showed me?",
    keywords: "handout letter picture recap journal",
    text: "Open Menu, then Journal. It has your handouts, the recap of each evening, and a page that the whole party can write in.",
  },
  {
    name: "roll a skill, or do something else?",
    keywords: "check task action ability",
    text: "Tap Skill on the Act tab. Every other action is under More, and Search finds them all. One that is dimmed says why you cannot take it now.",
    links: [search],
  },
  {
    name: "move?",
    keywords: "token map run",
    text: "Tap Move on the Act tab. Where there is a map, you can also drag your token or tap a square.",
  },
  {
    name: "take back a mistake?",
    keywords: "undo wrong",
    text: "Tap Undo. It asks the GM to take back your latest action.",
  },
  {
    name: "use real dice?",
    keywords: "physical own roll type",
    text: "Turn on Real dice in the Menu. Referee then asks for each of your dice, and you can still hand any roll back.",
  },
  {
    name: "get a character?",
    keywords: "create make build import new",
    text: "Build one step by step, or bring a file. A second character waits for the GM's consent.",
    links: [build, files],
  },
  {
    name: "get back to my seat next time?",
    keywords: "link lost bookmark rejoin",
    text: "Bookmark this page, or add it to your home screen: its address is the key to your seat. If you lose it, or the GM sends a new address, open the join link and ask for your seat back.",
  },
]);

/** Returns the answers for a seat, in its game. */
export function answersFor({ gm, system }: Pick<Schema<"View">, "gm" | "system">): Answer[] {
  return (gm ? forGM : forPlayers).filter((answer) => !answer.system || answer.system === system);
}
