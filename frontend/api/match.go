package api

import "github.com/gias-register/gias/internal/register"

// Verdict says how far a match can be trusted.
type Verdict string

// The matcher's verdicts.
const (
	Sure   Verdict = "SURE"
	Unsure Verdict = "UNSURE"
	None   Verdict = "NONE"
)

// Match is the answer for one row, of a list of schools or of groups.
type Match struct {
	Verdict    Verdict     `json:"verdict"`
	Notes      []string    `json:"notes"`
	Candidates []Candidate `json:"candidates"`
}

// Candidate is a record that a row may describe.
type Candidate struct {
	Score   float64  `json:"score"`
	Reasons []string `json:"reasons"`
	Record  Brief    `json:"record"`
	// Current is the school that it is today, if any.
	Current Brief `json:"current"`
}

// Brief is what tells an establishment or a group from its namesakes. Key is its URN or UID.
type Brief struct {
	Key            int           `json:"key"`
	Name           string        `json:"name"`
	Type           Code          `json:"type"`
	Status         Code          `json:"status"`
	CloseDate      register.Date `json:"closeDate"`
	LocalAuthority Code          `json:"localAuthority"`
	Address        struct {
		Street   string `json:"street"`
		Town     string `json:"town"`
		Postcode string `json:"postcode"`
	} `json:"address"`
}
