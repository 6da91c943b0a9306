package search

import (
	"hash/maphash"
	"iter"
	"math/bits"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"
)

// postings holds the slots of the records that have each term, such as a word or a code.
type postings struct {
	// owner is the last edition that changed them.
	owner edition
	table *termTable
}

// termTable is a hash table in shards, of which an edit packs again only those that it changes.
type termTable struct {
	shards [shardCount]*termShard
	// draft holds the postings that an edit under way has changed.
	draft map[string]*posting
	// recent spares a look-up when neighbouring records share a term, as most do in a first load.
	recentTerm string
	recent     *posting
}

// termShard holds its terms and their lists end to end, so it is a few objects however many it has.
type termShard struct {
	// places is an open-addressed table of indexes into ends. Zero is a vacancy.
	places []uint32
	// ends[i] is where the ith term's parts end, and the next one's begin.
	ends  []termEnds
	terms string
	few   []uint32
	many  []*roaring.Bitmap
}

type termEnds struct{ term, few, many uint32 }

func hashOf(term string) uint64 { return maphash.String(shardSeed, term) }

func (p *postings) of(term string) posting {
	if p.table == nil {
		return posting{}
	}
	if drafted := p.table.draft[term]; drafted != nil {
		return *drafted
	}
	hash := hashOf(term)
	return p.table.shards[hash%shardCount].of(term, hash)
}

func (p *postings) anyOf(terms []string) *roaring.Bitmap {
	var found union
	for _, term := range terms {
		found.add(p.of(term))
	}
	return found.bitmap()
}

// set gives the slot a term, or takes it away, and reports whether the term is new. Empty text is no term.
func (p *postings) set(e edition, term string, slot uint32, present bool) (isNew bool) {
	if term == "" || p.owner != e && p.of(term).contains(slot) == present {
		return false
	}
	if p.owner != e {
		next := new(termTable)
		if p.table != nil {
			next.shards = p.table.shards
		}
		p.owner, p.table = e, next
		e.sealLater(next)
	}
	t := p.table
	if t.recentTerm != term {
		t.recentTerm, t.recent = term, t.drafted(term)
	}
	isNew = present && t.recent.isEmpty()
	*t.recent = t.recent.with(e, slot, present)
	return isNew
}

func (p *postings) move(e edition, slot uint32, from, to string) {
	if from != to {
		p.set(e, from, slot, false)
		p.set(e, to, slot, true)
	}
}

// sealed returns the shards, with any edit under way packed into them.
func (p *postings) sealed() []*termShard {
	if p.table == nil {
		return nil
	}
	p.table.seal()
	return p.table.shards[:]
}

func (p *postings) len() (n int) {
	for _, shard := range p.sealed() {
		n += shard.len()
	}
	return n
}

func (p *postings) all() iter.Seq2[string, posting] {
	return func(yield func(string, posting) bool) {
		for _, shard := range p.sealed() {
			for i := range shard.len() {
				if !yield(shard.term(i), shard.posting(i)) {
					return
				}
			}
		}
	}
}

func (t *termTable) drafted(term string) *posting {
	drafted := t.draft[term]
	if drafted == nil {
		if t.draft == nil {
			t.draft = map[string]*posting{}
		}
		hash := hashOf(term)
		drafted = new(t.shards[hash%shardCount].of(term, hash))
		t.draft[strings.Clone(term)] = drafted
	}
	return drafted
}

type termPosting struct {
	term string
	posting
}

func (t *termTable) seal() {
	if t.draft == nil {
		return
	}
	var changed [shardCount][]string
	for term := range t.draft {
		n := hashOf(term) % shardCount
		changed[n] = append(changed[n], term)
	}
	var entries []termPosting
	for n, old := range t.shards {
		if changed[n] == nil {
			continue
		}
		entries = entries[:0]
		for i := range old.len() {
			if t.draft[old.term(i)] == nil {
				entries = append(entries, termPosting{old.term(i), old.posting(i)})
			}
		}
		for _, term := range changed[n] {
			if drafted := t.draft[term]; !drafted.isEmpty() {
				entries = append(entries, termPosting{term, *drafted})
			}
		}
		t.shards[n] = newTermShard(entries)
	}
	t.draft, t.recentTerm, t.recent = nil, "", nil
}

func newTermShard(entries []termPosting) *termShard {
	var termBytes, slotCount int
	for i := range entries {
		termBytes, slotCount = termBytes+len(entries[i].term), slotCount+len(entries[i].few)
	}
	s := &termShard{
		// At most two thirds full, so that probes are short and one always ends.
		places: make([]uint32, 1<<bits.Len(uint(len(entries)*3/2))),
		ends:   make([]termEnds, 1, len(entries)+1),
		few:    make([]uint32, 0, slotCount),
	}
	terms := make([]byte, 0, termBytes)
	for i := range entries {
		entry := &entries[i]
		terms, s.few = append(terms, entry.term...), append(s.few, entry.few...)
		if entry.many != nil {
			s.many = append(s.many, entry.many)
		}
		s.ends = append(s.ends, termEnds{uint32(len(terms)), uint32(len(s.few)), uint32(len(s.many))})
		place := hashOf(entry.term) / shardCount
		for *s.place(place) != 0 {
			place++
		}
		*s.place(place) = uint32(i + 1)
	}
	s.terms = string(terms)
	return s
}

func (s *termShard) place(n uint64) *uint32 { return &s.places[n&uint64(len(s.places)-1)] }

func (s *termShard) of(term string, hash uint64) posting {
	if s == nil {
		return posting{}
	}
	for place := hash / shardCount; *s.place(place) != 0; place++ {
		if i := int(*s.place(place) - 1); s.term(i) == term {
			return s.posting(i)
		}
	}
	return posting{}
}

func (s *termShard) len() int {
	if s == nil {
		return 0
	}
	return len(s.ends) - 1
}

func (s *termShard) term(i int) string { return s.terms[s.ends[i].term:s.ends[i+1].term] }

func (s *termShard) posting(i int) posting {
	from, to := s.ends[i], s.ends[i+1]
	if to.many > from.many {
		return posting{many: s.many[from.many]}
	}
	return posting{few: s.few[from.few:to.few:to.few]}
}
