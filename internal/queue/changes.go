package queue

// maxListed keeps a report small. History has every change.
const maxListed = 200

// Changes is the part of a report that shows what a run changed in the register, or a dry run would.
type Changes struct {
	// Revision is the last that the run made, if any.
	Revision int      `json:"revision,omitempty"`
	Listed   []Change `json:"changes,omitempty"`
	Unlisted int      `json:"furtherChanges,omitempty"`
}

// Change is a new value for a field of an establishment, a group or a code.
type Change struct {
	URN   int    `json:"urn,omitempty"`
	UID   int    `json:"uid,omitempty"`
	Code  string `json:"code,omitempty"`
	Field string `json:"field"`
	Old   string `json:"old"`
	New   string `json:"new"`
}

// Add lists a change, or counts it once the list is full.
func (c *Changes) Add(change Change) {
	if len(c.Listed) < maxListed {
		c.Listed = append(c.Listed, change)
	} else {
		c.Unlisted++
	}
}
