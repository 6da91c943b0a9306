package likeness

import (
	"math/bits"
	"slices"
)

// Query is a name that someone wrote, with the ways in which the register may spell its words.
type Query struct {
	Name
	// Texts are the distinctive words.
	Texts []string
	// Spellings are tried in order, so the cheapest come first.
	Spellings []Spelling
	// IsOfGroups is true if the names to be compared are those of groups.
	IsOfGroups bool
	phase      Facts
}

// Spelling is one or two words of a name in the register that may stand for one or two of the query's.
type Spelling struct {
	Words  [2]Word
	Covers Set
	Cost   float32
}

// What a spelling costs.
const (
	CostSpacing = 0.3
	CostPlural  = 0.9
	// CostTypo is that of correcting a word that is in no name. CostOtherWord is that of taking Barton for Burton.
	CostTypo      = 1.3
	CostOtherWord = 3.2
)

// SetPhase takes a list's own word for the phase or kind of school, and reports whether it means anything.
func (q *Query) SetPhase(phase []Token) bool {
	q.phase = FactsOf(phase, phase, -1, -1)
	return q.phase != Facts{}
}

// Overlap is the words that a query and a name share.
type Overlap struct {
	Ours, Theirs Set
	// respelt holds those of ours that the name spells otherwise.
	respelt      Set
	isOutOfOrder bool
	cost         float32
}

// Overlap pairs the query's words with those of a name.
func (q *Query) Overlap(n *Name) (o Overlap) {
	var positions [MaxWords]int
	words := n.Words()
	for i := range q.Spellings {
		s := &q.Spellings[i]
		if s.Covers&o.Ours != 0 {
			continue
		}
		at := slices.Index(words, s.Words[0])
		if at < 0 {
			continue
		}
		taken := Set(1) << at
		if s.Words[1] != 0 {
			if at+1 == len(words) || words[at+1] != s.Words[1] {
				continue
			}
			taken |= taken << 1
		}
		if taken&o.Theirs != 0 {
			continue
		}
		o.Ours, o.Theirs, o.cost = o.Ours|s.Covers, o.Theirs|taken, o.cost+s.Cost
		positions[bits.TrailingZeros8(uint8(s.Covers))] = at + 1
		if s.Cost > CostSpacing {
			o.respelt |= s.Covers
		}
	}
	last := 0
	for _, at := range positions[:q.count] {
		o.isOutOfOrder = o.isOutOfOrder || at != 0 && at < last
		last = max(last, at)
	}
	return o
}

// Comparison is what it takes to weigh one name.
type Comparison struct {
	Overlap
	Name  *Name
	Facts Facts
	// Placed holds the query's words that the name lacks, but that say where the record is.
	Placed Set
	// Given holds the name's words that the query lacks, but that the row has among its places.
	Given Set
	// OurBrand and TheirBrand hold the words, on one side alone, that are in the name of the record's trust.
	OurBrand, TheirBrand Set
	// Texts are the name's distinctive words. Only reasons need them.
	Texts []string
}

// What a word on one side alone costs.
const (
	costStrayWord    = 4
	costStrayAside   = 2.7
	costLeadingPlace = 1
	costInnerPlace   = 2.7
	costGivenApart   = 0.5
	costLeftOut      = 3.2
	costLeftOutMinor = 1.5
	costRestOfAside  = 0.2
	costBrand        = 1.5
	// maxWordsCost keeps a school that has been renamed outright among the candidates at its postcode.
	maxWordsCost   = 9
	costOutOfOrder = 1
)

// IsVerbatim reports whether the query is the name, word for word.
func (q *Query) IsVerbatim(n *Name) bool { return q.whole == n.whole || q.IsOfGroups && q.IsSameAs(n) }

// Weigh charges every difference between the query and a name.
func (q *Query) Weigh(c *Comparison, a *Account) {
	before := a.Cost
	q.weighOurWords(c, a)
	weighTheirWords(c, a)
	a.Cost = min(a.Cost, before+maxWordsCost) + float64(c.cost)
	if c.isOutOfOrder {
		a.Charge(costOutOfOrder)
	}
	q.weighStage(c.Name, c.Facts, a)
	q.weighTraits(c.Name, c.Facts, a)
}

func (q *Query) weighOurWords(c *Comparison, a *Account) {
	for i, text := range q.Texts {
		switch {
		case c.respelt.Has(i):
			a.For("Its name spells “%s” differently", text)
		case c.Ours.Has(i), c.Ours == 0:
		case c.Placed.Has(i) && q.trailing.Has(i):
			a.For("“%s” is where it is", text)
		case c.Placed.Has(i) && i == 0:
			a.Against(costLeadingPlace, "“%s” is where it is, but is not in its name", text)
		case c.Placed.Has(i):
			a.Against(costInnerPlace, "“%s” is where it is, but is not in its name", text)
		case c.OurBrand.Has(i):
			a.Against(costBrand, "“%s” is in the name of its trust", text)
		case q.aside.Has(i):
			a.Against(costStrayAside, "Its name lacks “%s”", text)
		default:
			a.Against(costStrayWord, "Its name lacks “%s”", text)
		}
	}
	if c.Ours == 0 {
		a.Against(maxWordsCost, "Its name is different")
	}
}

func weighTheirWords(c *Comparison, a *Account) {
	n := c.Name
	for i := range int(n.count) {
		if c.Theirs.Has(i) || c.Ours == 0 {
			continue
		}
		text := ""
		if i < len(c.Texts) {
			text = c.Texts[i]
		}
		isApart := i == 0 || n.trailing.Has(i)
		switch {
		case c.Given.Has(i) && n.trailing.Has(i):
			a.Charge(costGivenApart)
		case c.Given.Has(i) && isApart:
			a.Charge(costLeadingPlace)
		case c.TheirBrand.Has(i):
			a.Against(costBrand, "Its name also has “%s”, after its trust", text)
		case n.aside.Has(i) && n.aside.Has(i-1) && !c.Theirs.Has(i-1): // An aside is left out as a whole.
			a.Against(costRestOfAside, "Its name also has “%s”", text)
		case n.aside.Has(i), n.local.Has(i) && isApart:
			a.Against(costLeftOutMinor, "Its name also has “%s”", text)
		default:
			a.Against(costLeftOut, "Its name also has “%s”", text)
		}
	}
}

// difference is what it costs that a trait is in only the query's name, or in only the record's.
type difference struct {
	traits               Traits
	onlyOurs, onlyTheirs float64
	// word names the trait, if the difference is worth a mention.
	word string
}

const faiths = anglican | catholic | methodist

var (
	schoolDifferences = []difference{
		{saint, 2.7, 2, "saint"},
		{faiths | church, 2, 1.2, "a faith"},
		{boys | girls, 2.5, 2.5, "boys or girls"},
		{college, 1.8, 1.8, "college"},
		{centre, 1.8, 1.8, "centre"},
		{academy, 0.5, 0.5, ""}, {nursery, 0.3, 0.2, ""}, {sixthForm, 0.4, 0.3, ""}, {community, 0.3, 0.2, ""}, {voluntary, 0.2, 0.1, ""},
		{foundation, 0.4, 0.3, ""}, {free, 0.8, 0.6, ""}, {independent, 0.8, 0.6, ""}, {specialism, 0.8, 0.5, ""}, {annexe, 0.3, 0.3, ""},
		{education | learning, 0.8, 0.8, ""}, {school, 0.1, 0.1, ""},
		{groupTraits | cooperative, 0.8, 0.5, ""},
	}
	// Little else tells Abbey Academies Trust from Abbey Multi Academy Trust.
	groupDifferences = []difference{
		{saint, 2.7, 2, "saint"},
		{faiths | church, 1.2, 0.9, "a faith"},
		{boys | girls, 2, 1.8, "boys or girls"},
		{college, 1.2, 0.9, "college"}, {centre, 1.2, 0.9, "centre"}, {learning, 1.2, 0.9, "learning"}, {education, 1.2, 0.9, "education"},
		{federation, 1.5, 0.9, "federation"}, {partnership, 1.2, 0.9, "partnership"}, {alliance, 1.2, 0.9, "alliance or group"},
		{academies, 0.8, 0.7, ""}, {academy, 0.5, 0.4, ""}, {multi, 0.3, 0.3, ""}, {trust, 0.3, 0.2, ""}, {school, 0.6, 0.5, ""},
		{community, 1.2, 0.6, ""}, {foundation, 1.2, 0.9, ""}, {cooperative, 1.2, 0.6, ""}, {specialism, 1.2, 0.9, ""},
	}
)

func (q *Query) weighTraits(n *Name, f Facts, a *Account) {
	ours, theirs := q.traits, n.traits
	clashes := func(among Traits) bool { return ours&among != 0 && theirs&among != 0 && ours&theirs&among == 0 }
	if clashes(faiths) || ours&(faiths|church) == church && theirs&faiths == catholic {
		a.RuleOut("It is of another faith")
	}
	if clashes(boys | girls) {
		a.RuleOut("It is for the other sex")
	}
	differences := groupDifferences
	if !q.IsOfGroups {
		differences = schoolDifferences
		q.weighKind(n, f, a)
	}
	for i := 0; i < len(differences) && ours != theirs; i++ {
		switch d := &differences[i]; {
		case (ours&d.traits != 0) == (theirs&d.traits != 0):
		case d.word == "" && ours&d.traits != 0:
			a.Charge(d.onlyOurs)
		case d.word == "":
			a.Charge(d.onlyTheirs)
		case ours&d.traits != 0:
			a.Against(d.onlyOurs, "Only the row's name mentions %s", d.word)
		default:
			a.Against(d.onlyTheirs, "Only its own name mentions %s", d.word)
		}
	}
}

// weighKind lets a record's type bear out what its name leaves unsaid.
func (q *Query) weighKind(n *Name, f Facts, a *Account) {
	for _, kind := range [...]struct {
		trait Traits
		is    bool
		name  string
	}{{special, f.isSpecial, "a special school"}, {referral, f.isReferral, "alternative provision"}} {
		switch isOurs, isTheirs := q.traits&kind.trait != 0, n.traits&kind.trait != 0; {
		case isOurs == isTheirs:
		case isOurs && !kind.is:
			a.Against(costReorganised, "It is not %s", kind.name)
		default:
			a.Charge(costConfirmed)
		}
	}
	q.weighInstitution(n, f, a)
	// A children's centre often has the name and the site of a school.
	isOurs := q.traits&childrensCentre != 0 && q.stage == 0 && q.traits&(school|academy) == 0
	switch {
	case isOurs && !f.isChildrensCentre && n.traits&childrensCentre == 0:
		a.RuleOut("It is not a children's centre")
	case f.isChildrensCentre && q.traits&(childrensCentre|centre) == 0:
		a.RuleOut("It is a children's centre")
	case (q.traits^n.traits)&childrensCentre != 0:
		a.Charge(costConfirmed)
	}
}

// weighInstitution tells a school from the college or university of the same name.
func (q *Query) weighInstitution(n *Name, f Facts, a *Account) {
	// Secondary schools often turn from one word to the other. Special schools instead run a college beside them.
	const doubtOfRenaming, doubtOfSister = 0.7, 4
	isSchool := func(t Traits) bool { return t&(school|academy) != 0 && t&(college|centre) == 0 }
	isOther := func(t Traits) bool { return t&(school|academy) == 0 && t&(college|centre) != 0 }
	differInKind := isSchool(q.traits) && isOther(n.traits) || isOther(q.traits) && isSchool(n.traits)
	switch {
	case f.isUniversity && (isSchool(q.traits) || q.stage != 0) && n.traits&(school|academy) == 0:
		a.RuleOut("It is a university")
	case !differInKind:
	case f.stage&secondaryYears != 0 || f.isReferral || q.stage != 0 && q.stage == n.stage:
		a.Doubt += doubtOfRenaming
	default:
		a.Doubt += doubtOfSister
	}
}
