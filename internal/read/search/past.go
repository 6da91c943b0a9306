package search

import (
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// Forget undoes [Builder.Remember], for an index that goes back to before a name was given up. Names may share words,
// so remember afterwards those that the establishment had already given up, and then put it back.
func (b *Builder) Forget(past register.Values) {
	c := &b.next.establishments
	slot := c.claim(b.edition, past.Int(establishment.URN))
	words := normalise(past.Get(establishment.Name))
	c.setWords(b.edition, inFormerName, slot, words, false)
	c.rememberName(b.edition, slot, past.Get(establishment.Name), false)
	for _, term := range []string{strings.Join(words, " "), currentDfeNumber(past), previousDfeNumber(past)} {
		c.formerly.set(b.edition, term, slot, false)
	}
}
