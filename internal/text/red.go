package text

import "fmt"

// The rolls of Cyberpunk RED.
var (
	Check        = kind("check", "$actor succeeds at $with[ against $target| for $note].", "$actor fails at $with[ against $target| for $note].")
	CheckTotal   = kind("check_total", "$actor [gets $roll_total on|rolls] $with.")
	Attempt      = kind("attempt", "$actor manages to $how.", "$actor fails to $how.")
	Initiative   = kind("initiative", "$actor rolls initiative.")
	BreakTie     = kind("break_tie", "$actor rolls again to break a tie.")
	SmartRound   = kind("smart_round", "The smart round turns and hits.", "The smart round misses again.")
	Dive         = kind("dive", "$actor dives clear.", "$actor fails to get clear.")
	Suppress     = kind("suppress", "$actor lays down suppressive fire.")
	KeepNerve    = kind("keep_nerve", "$actor keeps their nerve.", "$actor is suppressed, and must head for cover.")
	Withstand    = kind("withstand", "$actor withstands the $with.", "$actor does not withstand the $with.")
	DeathSave    = kind("death_save", "$actor makes the Death Save.", "$actor fails the Death Save, and dies.")
	Facedown     = kind("facedown", "$actor wins the Facedown against $target.", "$target wins the Facedown against $actor.")
	FacedownTie  = kind("facedown_tie", "Neither $actor nor $target blinks.")
	CallBackup   = kind("call_backup", "Backup answers $actor's call.", "Nobody answers $actor's call.")
	BackupDue    = kind("backup_due", "Backup is on its way.")
	Publish      = kind("publish", "$actor's story is believed.", "$actor's story is not believed.")
	Command      = kind("command", "$actor's order is obeyed.", "$actor's order is refused or botched.")
	Recognize    = kind("recognize", "$actor has heard of them.", "$actor has not heard of them.")
	InjuryRepeat = kind("injury_repeat", "$target already has the injury for $amount, so it is rolled again.")
)

// The effects of Cyberpunk RED.
var (
	Damage        = kind("damage", "$target takes[ $open_total] damage.")
	ArmorHolds    = kind("armor_holds", "$target's armor holds.")
	ShieldHit     = kind("shield_hit", "$target takes it on the shield.")
	EmptyBlast    = kind("empty_blast", "It harms nobody.")
	Injury        = kind("injury", "$target suffers a Critical Injury: $with.")
	PassingInjury = kind("passing_injury", "$target has $with for $note.")
	GiveInjury    = kind("give_injury", "The GM gives $target $with.")
	InjuryPasses  = kind("injury_passes", "$target's $with passes.")
	Afflict       = kind("afflict", "$target is now $with.")
	ConditionEnds = kind("condition_ends", "$target[ $note|: $with ends].")
	GetUp         = kind("get_up", "$actor gets up.")
	DropProne     = kind("drop_prone", "$actor drops prone.")
	Throw         = kind("throw", "$actor throws $target to the ground.")
	Release       = kind("release", "$actor lets go of $target.")
	LoseHold      = kind("lose_hold", "$actor no longer holds $target.")
	Extinguish    = kind("extinguish", "$actor puts out the fire on $target.")
	Wake          = kind("wake", "$actor shakes $target awake.")
	Exert         = kind("exert", "$actor pushes too hard: no healing today, and any wounds need stabilizing again.")
	Heal          = kind("heal", "$target heals, and is $how.")
	BeginTask     = kind("begin_task", "$actor starts on a task of $amount Actions: [$how|$note].")
	BeginJob      = kind("begin_job", "$actor is at work for $note.")
	BeginTherapy  = kind("begin_therapy", "$actor starts a week of therapy.")
	LoseHumanity  = kind("lose_humanity", "[$with costs $target|$target loses] Humanity.")
	GainHumanity  = kind("gain_humanity", "$target regains Humanity.")
	Award         = kind("award", "$amount $with to $target.")
	Pay           = kind("pay", "$actor pays $amount eb[ to $target].")
	Sell          = kind("sell", "$actor sells [$count × ]$with for $amount eb.")
	BuyMaterials  = kind("buy_materials", "$actor buys materials for the lab.")
	Improve       = kind("improve", "$actor raises $with to $amount.")
	RepairArmor   = kind("repair_armor", "$target's armor is repaired.")
	Wear          = kind("wear", "$actor puts on $with.")
	TakeOff       = kind("take_off", "$actor takes off $with.")
)

// How an Attack is made. An aimed shot has the id of its aim.
var (
	Thrown   = phrase("thrown", ", thrown")
	Autofire = phrase("autofire", " on autofire")
	_        = phrase("head", ", aiming at the head")
	_        = phrase("leg", ", aiming at the leg")
	_        = phrase("hand", ", aiming at the hand")
)

// What an Attempt is for.
var (
	ToGrab       = phrase("grab", "grab hold of $target")
	ToSnatch     = phrase("snatch", "snatch $with from $target")
	ToEscape     = phrase("escape", "break $target's hold")
	ToUseMove    = phrase("special move", "use $with[ on $target]")
	ToStabilize  = phrase("stabilize", "stabilize $target")
	ToQuickFix   = phrase("quick fix", "quick fix $target's $with")
	ToTreat      = phrase("treat", "treat $target's $with")
	ToSynthesize = phrase("synthesize", "make $with")
	ToCounsel    = phrase("therapy", "help $target")
	ToRepair     = phrase("repair", "repair $target's $with armor")

	ToRepairThing = phrase("repair thing", "repair $with")
	ToUpgrade     = phrase("upgrade", "upgrade $with")
	ToKeepControl = phrase("keep control", "keep control")
	ToManeuver    = phrase("maneuver", "pull off the $with")
	ToGetClear    = phrase("get clear", "get out of the way")
	ToAvoidSpikes = phrase("avoid spikes", "avoid the spikes")
)

// What happens between jobs.
var (
	Hustle    = kind("hustle", "$actor hustles, and has $note, for $amount eb.")
	PayUpkeep = kind("pay_upkeep", "$actor pays $amount eb for $with.")
	Hire      = kind("hire", "$actor hires $with, at Loyalty $amount.")
)

// What happens to vehicles.
var (
	Ramming  = kind("ram", "$actor drives $with at $target.")
	GlassHit = kind("glass_hit", "The glass in front of $target takes the hit.")
)

// What changes in Cyberpunk RED.
var (
	HP       = change("hp", "HP $from → $to")
	SP       = change("sp:", "$part SP $from → $to")
	CoverHP  = change("cover_hp", "HP $from → $to")
	SDP      = change("sdp", "SDP $from → $to")
	GlassHP  = change("glass_hp", "glass $from → $to")
	ShieldHP = change("shield_hp", "$name: HP $from → $to")
	Money    = change("money", "$who: $from → $to eb")
	IP       = change("ip", "$who: $from → $to IP")
	Humanity = change("humanity", "$who: $from → $to Humanity")
)

const check = "$who: [$terms + ]$check_dice[ = $total]"

// checkDice writes a d10 with its critical die, which is subtracted after a 1.
func (r roll) checkDice() string {
	if len(r.Faces) != 2 {
		return r.dice(r.Faces...)
	}
	sign := "+"
	if r.Faces[0] == 1 {
		sign = "−"
	}
	return fmt.Sprintf("%s %s critical %s", r.dice(r.Faces[0]), sign, bracketed(r.Faces[1]))
}
