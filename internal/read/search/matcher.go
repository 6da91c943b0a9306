package search

import (
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search/likeness"
	"github.com/gias-register/gias/internal/register"
)

const (
	// MaxListings is the most rows that one call may match.
	MaxListings = 1000
	// MaxCandidates is the most that a row is given.
	MaxCandidates = 10
	// SureScore is the score from which a candidate is sure.
	SureScore = 0.9
)

// Verdict says how far a listing's first candidate can be trusted.
type Verdict string

// The verdicts.
const (
	Sure    Verdict = "SURE"
	Unsure  Verdict = "UNSURE"
	NoMatch Verdict = "NONE"
)

// Outcome is the answer for one listing. It is safe for concurrent use.
type Outcome struct {
	Verdict Verdict
	// Notes say what could not be used, and why the verdict is not [Sure].
	Notes []string
	// Candidates are each a different school, best first.
	Candidates []Candidate
}

// Candidate is a record that a listing may describe.
type Candidate struct {
	// Key is the URN or UID.
	Key int
	// Score runs from 0 to 1.
	Score  float64
	IsOpen bool

	inquiry *inquiry
	school  contender
}

// MatchEstablishments says which establishment each listing describes, and returns the effort that it took.
// If the list is of a certain day, it prefers the records that were open then.
func (x *Index) MatchEstablishments(listings []Listing, on *register.Date) (outcomes []Outcome, effort int, err error) {
	x = x.orEmpty()
	m := x.newMatcher(&x.establishments)
	if on != nil {
		m.on = dayOf(string(*on))
	}
	return m.matchAll(listings)
}

// MatchGroups says which group each listing describes, and returns the effort that it took.
func (x *Index) MatchGroups(listings []Listing) (outcomes []Outcome, effort int, err error) {
	x = x.orEmpty()
	return x.newMatcher(&x.groups).matchAll(listings)
}

// matcher works through the listings of one call, on one goroutine.
type matcher struct {
	index  *Index
	corpus *corpus
	on     day
	effort int

	// A list names the same places again and again.
	authorities map[string]*namedPlace
	towns       map[townQuestion][]*namedPlace

	// The rest is scratch space, which each listing overwrites.
	marks      *slotMarks
	namesakes  namesakes
	weighed    []uint32
	records    []weighedRecord
	contenders []contender
}

func (x *Index) newMatcher(c *corpus) *matcher {
	return &matcher{index: x, corpus: c, authorities: map[string]*namedPlace{}, towns: map[townQuestion][]*namedPlace{}}
}

func (m *matcher) matchAll(listings []Listing) ([]Outcome, int, error) {
	if len(listings) > MaxListings {
		return nil, 0, fault.Exceeded("rows", "rows lists %d rows, and at most %d can be matched at once", len(listings), MaxListings)
	}
	m.marks = m.corpus.borrowMarks()
	defer m.marks.release()
	outcomes := make([]Outcome, len(listings))
	for i := range listings {
		q := m.read(&listings[i])
		outcomes[i] = q.conclude(m.contend(q))
	}
	return outcomes, m.effort, nil
}

// contend returns the schools that an inquiry may be about, best first. The slice is the matcher's own.
func (m *matcher) contend(q *inquiry) []contender {
	m.effort += listingEffort
	contenders := m.weigh(q)
	// Only a postcode or a street could make up for a word that is another word.
	isWorthDoubt := len(contenders) == 0 || contenders[0].nameCost > likeness.CostOtherWord && (q.where.postcode.isWhole() || q.where.hasStreet)
	if isWorthDoubt && q.doubtEveryWord() {
		return m.weigh(q)
	}
	return contenders
}

// How far down candidates are worth showing.
const (
	leastWeight  = 1
	weightMargin = 9
)

func (q *inquiry) conclude(contenders []contender) Outcome {
	if len(contenders) == 0 || contenders[0].weight < leastWeight {
		if !q.hasName() && len(q.references) == 0 && len(q.notes) == 0 {
			q.note("The row has no name or identifier")
		}
		return Outcome{Verdict: NoMatch, Notes: q.notes}
	}
	best, total := &contenders[0], 0.0
	for i := range contenders {
		total += math.Exp(contenders[i].weight - best.weight)
	}
	outcome := Outcome{Verdict: Sure, Candidates: make([]Candidate, 0, min(len(contenders), MaxCandidates))}
	score := 1.0
	for i := range contenders[:cap(outcome.Candidates)] {
		school := &contenders[i]
		if school.weight < max(leastWeight, best.weight-weightMargin) {
			break
		}
		// Its share among the contenders, times the chance that it is any of them. A fit of zero is just sure.
		share, chance := math.Exp(school.weight-best.weight)/total, 1/(1+(1/SureScore-1)*math.Exp(-school.fit))
		score = min(score, math.Floor(share*chance*1000+1e-6)/1000)
		outcome.Candidates = append(outcome.Candidates, Candidate{
			Key: int(q.corpus.rows.at(school.slot).key), Score: score, IsOpen: q.corpus.open.contains(school.slot), inquiry: q, school: *school,
		})
	}
	if outcome.Candidates[0].Score < SureScore {
		outcome.Verdict = Unsure
		q.notes = append(q.notes, q.doubt(best, 1/total))
	}
	outcome.Notes = q.notes
	return outcome
}

// doubt says why the best contender, which has a share of the evidence, is not sure.
func (q *inquiry) doubt(best *contender, share float64) string {
	const halfAndMore = 0.6
	switch {
	case !q.hasName() && len(q.references) == 0:
		return "The row has no name or identifier"
	case bits.OnesCount8(best.references) < len(q.references):
		return "An identifier in the row is that of another " + q.noun()
	case share < halfAndMore || best.fit >= 0:
		return "Another candidate fits nearly as well"
	case q.where.isBlank() && len(q.references) == 0 && !best.isPlacedByName && !q.isOfGroups():
		return "The row has no place, and the name alone is not enough"
	default:
		return "Too much differs from the first candidate, or too little sets it apart from one that the register may lack"
	}
}

// Heir returns the URN of the establishment that carries the candidate on, which may be its own.
func (c *Candidate) Heir() int { return int(c.inquiry.corpus.rows.at(c.school.heir).key) }

// Reasons says what speaks for and against the candidate.
func (c *Candidate) Reasons() []string {
	q, school := c.inquiry, &c.school
	reasons := make([]string, 0, 4)
	account := likeness.Account{Reasons: &reasons}
	// borrow says whose evidence follows, if it is not the candidate's own.
	borrow := func(what string, slot uint32) {
		if slot != school.slot {
			key := q.corpus.table.Fields[0].Label + " " + strconv.Itoa(int(q.corpus.rows.at(slot).key))
			account.For("Its %s is compared as it stands under %s, which is the same %s", what, key, q.noun())
		}
	}
	for i := range q.references {
		switch r := &q.references[i]; {
		case r.names(school.slot):
			account.For("It has the %s %s", r.label, r.text)
		case school.references&(1<<i) != 0:
			account.For("A predecessor or successor has the %s %s", r.label, r.text)
		default:
			account.For("Another record has the %s %s", r.label, r.text)
		}
	}
	if q.hasName() {
		borrow("name", school.named)
		q.compareName(school.named, school.formerName, &reasons)
	}
	if !q.where.isBlank() {
		borrow("place", school.placed)
		q.weighPlace(school.placed, &reasons)
	}
	q.weighStanding(school.slot, &account)
	return slices.Compact(reasons)
}

func (q *inquiry) noun() string {
	if q.isOfGroups() {
		return "group"
	}
	return "school"
}
