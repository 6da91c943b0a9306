package search

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// layout says which of a table's fields bear on a search.
type layout struct {
	table *register.Table
	// fields ends with coded, the fields that serve as filters and facets.
	fields, coded []*register.Field
}

func newLayout(coded []*register.Field, plain ...*register.Field) *layout {
	return &layout{table: plain[0].Table, fields: append(plain, coded...), coded: coded}
}

// zone is a part of a record in which words are found, from the most telling to the least.
type zone int

const (
	inName zone = iota
	inTown
	inFormerName
	inOther
	zoneCount
)

const (
	keyRunBits = 3
	keysPerRun = 1 << keyRunBits
)

// corpus indexes one table. A record keeps one slot for good, and every set is a set of slots.
type corpus struct {
	*layout
	// slots holds one more than each key's slot. Keys come in runs, so each entry serves some neighbours.
	slots dictionary[int, [keysPerRun]uint32]
	size  uint32
	rows  vector[row]
	// records holds each slot's whole [register.Packed] record, and names what it sorts by.
	records, names texts
	lists          *register.Codes
	// A slot is live while its record is public. Others hold only memberships or former names.
	live, open posting
	// codes follows the order of layout.coded.
	codes   []postings
	columns []*lazy[*column]

	words      [zoneCount]postings
	vocabulary vocabulary
	// postcodes holds districts, sectors and whole postcodes: "ls6", "ls6 2" and "ls6 2ab".
	postcodes   postings
	identifiers postings
	// formerly holds whole names and identifiers that records once had.
	formerly postings
	// authorities gives the codes of the local authorities that have a word in their name.
	authorities map[string][]string

	// portraits and formerNames are for the matcher. Governors have neither.
	portraits   vector[portrait]
	formerNames vector[[]formerName]
}

// row is what ordering needs of a record.
type row struct {
	// head is the start of the name as a number, which settles most comparisons.
	head uint64
	key  int32
	// began is the day of opening or appointment.
	began day
	shape shape
}

func newCorpus(l *layout) corpus {
	return corpus{layout: l, lists: new(register.Codes), codes: make([]postings, len(l.coded)), columns: newColumns(len(l.coded))}
}

// record returns a slot's record, which is zero unless it is public.
func (c *corpus) record(slot uint32) register.Row {
	return register.Packed(c.records.at(slot)).Row(c.lists)
}

func (c *corpus) sortName(slot uint32) string { return c.names.at(slot) }

func (c *corpus) slotOf(key int) (uint32, bool) {
	run, _ := c.slots.get(key >> keyRunBits)
	slot := run[key&(keysPerRun-1)]
	return max(slot, 1) - 1, slot != 0
}

// claim returns the key's slot, which it creates if need be.
func (c *corpus) claim(e edition, key int) uint32 {
	slot, ok := c.slotOf(key)
	if !ok {
		slot = c.size
		c.size++
		runs := c.slots.writable(e, key>>keyRunBits)
		run := runs[key>>keyRunBits]
		run[key&(keysPerRun-1)] = slot + 1
		runs[key>>keyRunBits] = run
		c.rows.set(e, slot, row{key: int32(key)})
	}
	return slot
}

func (c *corpus) keyed(keys []int) union {
	var found union
	for _, key := range keys {
		if slot, ok := c.slotOf(key); ok {
			found.add(posting{few: []uint32{slot}})
		}
	}
	return found
}

func (c *corpus) codesOf(field *register.Field) *postings {
	return &c.codes[slices.Index(c.coded, field)]
}

// change is one record's passage from old values to new ones, either of which may be nil.
type change struct {
	*corpus
	edition  edition
	slot     uint32
	old, new register.Values
	row      row
}

// begin starts a change, and reports whether it alters the record.
func (c *corpus) begin(e edition, key int, values register.Values) (change, bool) {
	slot := c.claim(e, key)
	ch := change{corpus: c, edition: e, slot: slot, new: values, row: *c.rows.at(slot)}
	var next register.Packed
	if values != nil {
		next = register.Pack(c.table, values, c.lists).Packed()
	}
	old := c.record(slot)
	if next == old.Packed() {
		return ch, false
	}
	ch.old = old.Values()
	c.records.set(slot, string(next))
	return ch, true
}

func (ch *change) finish(isOpen bool, began string) {
	for i, field := range ch.coded {
		from, to := ch.old.Get(field), ch.new.Get(field)
		if from != to {
			ch.columns[i] = nil
		}
		if field.Type == register.TypeCodes {
			ch.moveAll(&ch.codes[i], register.SplitCodes(from), register.SplitCodes(to))
		} else {
			ch.codes[i].move(ch.edition, ch.slot, from, to)
		}
	}
	ch.live = ch.live.with(ch.edition, ch.slot, ch.new != nil)
	ch.open = ch.open.with(ch.edition, ch.slot, isOpen)
	ch.row.began = dayOf(began)
	ch.rows.set(ch.edition, ch.slot, ch.row)
}

func (ch *change) alters(fields ...*register.Field) bool {
	return slices.ContainsFunc(fields, func(field *register.Field) bool { return ch.old.Get(field) != ch.new.Get(field) })
}

func (ch *change) moveAll(p *postings, from, to []string) {
	if slices.Equal(from, to) {
		return
	}
	for _, term := range from {
		p.set(ch.edition, term, ch.slot, false)
	}
	for _, term := range to {
		p.set(ch.edition, term, ch.slot, true)
	}
}

// maxSortName bounds the part of a name that orders it, and so the length of a cursor.
const maxSortName = 120

func (ch *change) rename(from, to, sortName string) {
	words := normalise(to)
	ch.setWords(ch.edition, inName, ch.slot, normalise(from), false)
	ch.setWords(ch.edition, inName, ch.slot, words, true)

	name := fold(sortName)
	var head [8]byte
	copy(head[:], name)
	ch.names.set(ch.slot, name[:min(len(name), maxSortName)])
	ch.row.head, ch.row.shape = binary.BigEndian.Uint64(head[:]), shapeOf(words)
}

func (ch *change) moveWords(z zone, field *register.Field) {
	if ch.alters(field) {
		ch.setWords(ch.edition, z, ch.slot, normalise(ch.old.Get(field)), false)
		ch.setWords(ch.edition, z, ch.slot, normalise(ch.new.Get(field)), true)
	}
}

func (ch *change) movePostcode(field *register.Field) {
	if ch.alters(field) {
		ch.moveAll(&ch.postcodes, postcodeTerms(ch.old.Get(field)), postcodeTerms(ch.new.Get(field)))
	}
}

func (c *corpus) setWords(e edition, z zone, slot uint32, words []string, present bool) {
	for _, word := range words {
		if c.words[z].set(e, word, slot, present) {
			c.vocabulary.add(word, 1<<z)
		}
		c.setWords(e, z, slot, partsOf(word), present)
	}
}

// day is a date as the number yyyymmdd, or zero for none.
type day int32

func dayOf(date string) day {
	if len(date) != len("2006-01-02") {
		return 0
	}
	year, _ := strconv.Atoi(date[:4])
	month, _ := strconv.Atoi(date[5:7])
	ofMonth, _ := strconv.Atoi(date[8:])
	return day(year*10000 + month*100 + ofMonth)
}
