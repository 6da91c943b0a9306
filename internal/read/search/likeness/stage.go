package likeness

import "slices"

// stage is a set of the spans of school life.
type stage uint8

const (
	nurseryYears stage = 1 << iota
	infantYears
	juniorYears
	middleYears
	secondaryYears
	sixthFormYears

	primaryYears = infantYears | juniorYears
	allYears     = primaryYears | middleYears | secondaryYears
)

// stageOf counts a nursery or a sixth form only where it is all that the school is.
func stageOf(traits, attached Traits) (s stage) {
	for _, said := range [...]struct {
		traits Traits
		years  stage
	}{
		{infant | first | prePreparatory, infantYears}, {junior, juniorYears}, {primary | preparatory, primaryYears}, {middle, middleYears},
		{secondary | high | grammar | senior | technical | studio, secondaryYears}, {allThrough, allYears},
	} {
		if traits&said.traits != 0 {
			s |= said.years
		}
	}
	switch own := traits &^ attached; {
	case own&sixthForm != 0 && s&primaryYears == 0:
		return sixthFormYears
	case s == primaryYears && traits&(infant|junior) != 0 && traits&(infant|junior) != infant|junior && traits&preparatory == 0:
		return stageOf(traits&(infant|junior), 0) // A primary school that says which half it is.
	case s&primaryYears != 0 && s&secondaryYears != 0 && traits&(allThrough|secondary|senior) == 0:
		return s & primaryYears // The junior school of a high school.
	case s == 0 && own&nursery != 0:
		return nurseryYears
	}
	return s
}

// Facts is what a record's fields, rather than its name, say of its kind.
type Facts struct {
	// stage is zero if the record has no phase.
	stage stage
	// excluded holds the years that its ages rule out.
	excluded                                               stage
	isSpecial, isReferral, isChildrensCentre, isUniversity bool
}

// IsPrimary reports whether the record is of the primary phase or below it.
func (f Facts) IsPrimary() bool { return f.stage != 0 && f.stage&^(nurseryYears|primaryYears) == 0 }

// IsOfKind reports whether nothing shows two records to be of different kinds.
func (f Facts) IsOfKind(other Facts) bool {
	return (f.stage == other.stage || f.stage == 0 || other.stage == 0) && f.isSpecial == other.isSpecial && f.isChildrensCentre == other.isChildrensCentre
}

// FactsOf reads the names of a phase and of a type, and the ages, which are negative if unknown.
func FactsOf(phase, kind []Token, lowAge, highAge int) Facts {
	ofPhase, _ := Read(phase, nil)
	ofKind, _ := Read(kind, nil)
	f := Facts{
		stage:     ofPhase.stage,
		isSpecial: ofKind.traits&special != 0, isReferral: ofKind.traits&referral != 0, isChildrensCentre: ofKind.traits&childrensCentre != 0,
		isUniversity: slices.ContainsFunc(kind, func(t Token) bool { return t.Text == "higher" }),
	}
	switch {
	case len(phase) > 0 && phase[0].Text == "middle":
		f.stage = middleYears
	case len(phase) > 0 && phase[0].Text == "16", len(phase) > 1 && phase[0].Text == "post":
		f.stage = sixthFormYears
	}
	for _, span := range [...]struct {
		years     stage
		low, high int
	}{{nurseryYears, 0, 5}, {infantYears, 4, 7}, {juniorYears, 7, 11}, {middleYears, 9, 13}, {secondaryYears, 11, 16}, {sixthFormYears, 16, 99}} {
		if lowAge >= span.high || 0 < highAge && highAge <= span.low {
			f.excluded |= span.years
		}
	}
	return f
}

func (s stage) String() string {
	switch s {
	case nurseryYears:
		return "a nursery"
	case infantYears:
		return "an infant or first school"
	case juniorYears:
		return "a junior school"
	case primaryYears:
		return "a primary school"
	case middleYears:
		return "a middle school"
	case secondaryYears:
		return "a secondary school"
	case sixthFormYears:
		return "for students over 16"
	default:
		return "a school of several phases"
	}
}

// What a difference of phase costs.
const (
	// costUnconfirmed is that of a phase that only one side states. It is more than a town or an authority can make up
	// for, as Wells School and Wells Primary School may both be there.
	costUnconfirmed = 2.7
	costConfirmed   = 0.7
	// costReorganised is that of an infant school for a primary, which it may have become.
	costReorganised = 4
	costCoarsePhase = 4.5
	// costOffshoot is more than even a postcode makes up for.
	costOffshoot = 5.6
)

func (q *Query) weighStage(n *Name, f Facts, a *Account) {
	theirs := n.stage
	if theirs == 0 {
		theirs = f.stage
	}
	phaseAgrees := q.weighPhase(theirs, f, a)
	q.doubtHalves(n, f, a)
	switch ours := q.stage; {
	case ours == 0 && q.traits&^n.traits&college != 0 && theirs != 0 && theirs&^(nurseryYears|primaryYears) == 0:
		a.Against(costReorganised, "It is %s, and the row's is a college", theirs.String())
	case ours == 0 && n.stage == 0:
	case (ours == 0 || n.stage == 0) && (q.traits|n.traits)&(technical|studio) != 0,
		ours == 0 && (n.stage == sixthFormYears && q.traits&college == 0 || n.stage == nurseryYears):
		a.Against(costOffshoot, "One is a nursery, a sixth form or a technical school, and the other may be the school that runs it")
	case ours == 0 && phaseAgrees && n.stage == q.phase.stage:
		a.Charge(costConfirmed)
	case ours == 0:
		a.Against(costUnconfirmed, "It is %s, which the row's name does not say", n.stage.String())
	case ours == n.stage:
		q.weighStageWords(n, a)
	case n.stage == 0 && ours&^f.excluded == 0:
		a.RuleOut("Its ages are not those of %s", ours.String())
	case theirs == 0:
		a.Against(costUnconfirmed, "Nothing shows that it is %s", ours.String())
	case ours&theirs == 0 && (n.stage != 0 || ours|theirs != secondaryYears|sixthFormYears):
		a.RuleOut("It is %s, and the row's is %s", theirs.String(), ours.String())
	case n.stage == 0 && (q.traits&(grammar|preparatory) != 0 || ours == sixthFormYears):
		a.Against(costUnconfirmed, "Its name does not say that it is of the row's kind")
	case n.stage == 0 && (ours == theirs || ours == secondaryYears && theirs == allYears):
		a.Charge(costConfirmed)
	case n.stage == 0 || (q.traits^n.traits)&first != 0:
		a.Against(costUnconfirmed, "It is %s, and the row's is %s", theirs.String(), ours.String())
	default:
		a.Against(costReorganised, "It is %s, and the row's is %s", theirs.String(), ours.String())
	}
}

// doubtHalves allows for an infant or a junior school's having its other half on the same site, under the bare name.
func (q *Query) doubtHalves(n *Name, f Facts, a *Account) {
	const doubtOfOtherHalf = 3
	isHalf := func(name *Name) bool {
		return name.traits&(infant|junior) != 0 && (name.stage == infantYears || name.stage == juniorYears)
	}
	if isHalf(&q.Name) && n.stage == 0 && primaryYears&^f.excluded != q.stage || isHalf(n) && q.stage == 0 && q.phase.stage != n.stage {
		a.Doubt += doubtOfOtherHalf
	}
}

// weighPhase heeds a list's own column, which is coarser than a name: it calls a middle school primary or secondary.
func (q *Query) weighPhase(theirs stage, f Facts, a *Account) (agrees bool) {
	ours := q.phase.stage
	switch {
	case q.phase.isSpecial && !f.isSpecial && f.stage != 0:
		a.Against(costCoarsePhase, "It is not a special school")
	case ours == 0 || theirs == 0 || theirs == middleYears || ours|theirs == secondaryYears|sixthFormYears:
	case ours&(theirs|f.stage) == 0:
		a.Against(costCoarsePhase, "It is %s, and the row's phase is that of %s", theirs.String(), ours.String())
	default:
		a.For("The phase agrees")
		return true
	}
	return false
}

// weighStageWords tells apart schools for the same ages, as a town's high school from its grammar school.
func (q *Query) weighStageWords(n *Name, a *Account) {
	const distinct, alike = preparatory | prePreparatory | grammar | technical | studio, first | primary | secondary | high | senior
	switch differing := q.traits ^ n.traits; {
	case differing&distinct != 0:
		a.Against(costReorganised, "It is another kind of school for the same ages")
	case differing&alike != 0:
		a.Charge(costConfirmed)
	}
}
