package register

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
)

// Packed is a record's public values in one run of bytes, with no pointer for the collector to follow.
//
//	head     one byte: the table, the width of an offset, and whether any text needs escapes in JSON
//	offsets  where each public field's cell begins, and where the last ends
//	cells    canonical text, which is also how JSON spells most values. A null takes no room.
//
// A coded cell holds each code's [Code.ID] as a varint, so a record outlives the renaming of a code. A code
// that has no entry is a zero, and then its text, ended by another. Equal records have equal bytes.
type Packed string

// The bits of the head.
const (
	tableBits    = 0x0f
	twoByteWide  = 0x10
	fourByteWide = 0x20
	escapesBit   = 0x40
)

// AppendPacked appends a record's packed form.
func AppendPacked(to []byte, table *Table, values Values, codes *Codes) []byte {
	var (
		cellRoom [1024]byte
		endRoom  [256]int
	)
	cells, ends := cellRoom[:0], append(endRoom[:0], 0)
	head := byte(slices.Index(Tables, table))
	for _, field := range table.Public {
		switch text := values[field.Index]; {
		case text == "":
		case field.Type == TypeCode:
			cells = codes.appendPacked(cells, field.List, text)
		case field.Type == TypeCodes:
			for code := range strings.SplitSeq(text, ",") {
				cells = codes.appendPacked(cells, field.List, code)
			}
		default:
			cells = append(cells, text...)
			if slices.ContainsFunc(cells[len(cells)-len(text):], needsEscape) {
				head |= escapesBit
			}
		}
		ends = append(ends, len(cells))
	}

	width := 1
	if 1+2*len(ends)+len(cells) > math.MaxUint16 {
		width, head = 4, head|fourByteWide
	} else if 1+len(ends)+len(cells) > math.MaxUint8 {
		width, head = 2, head|twoByteWide
	}
	to = append(to, head)
	for _, end := range ends {
		to = binary.LittleEndian.AppendUint32(to, uint32(1+width*len(ends)+end))[:len(to)+width]
	}
	return append(to, cells...)
}

func (p Packed) table() *Table {
	if p == "" {
		return nil
	}
	return Tables[p[0]&tableBits]
}

func (p Packed) needsEscapes() bool { return p[0]&escapesBit != 0 }

func (p Packed) cell(field *Field) string {
	if p == "" || field == nil || field.Private {
		return ""
	}
	switch {
	case p[0]&twoByteWide != 0:
		o := p[1+2*field.cell:][:4]
		return string(p[int(o[0])|int(o[1])<<8 : int(o[2])|int(o[3])<<8])
	case p[0]&fourByteWide != 0:
		o := []byte(p[1+4*field.cell:][:8])
		return string(p[binary.LittleEndian.Uint32(o):binary.LittleEndian.Uint32(o[4:])])
	default:
		return string(p[p[1+field.cell]:p[2+field.cell]])
	}
}

func (c *Codes) appendPacked(to []byte, list *List, code string) []byte {
	if entry := c.Get(list, code); entry != nil && c.withID(entry.ID) == entry {
		return binary.AppendUvarint(to, uint64(entry.ID))
	}
	return append(append(append(to, 0), code...), 0)
}

// unpack returns the first code of a cell, and the rest of the cell.
func (c *Codes) unpack(list *List, cell string) (*Code, string) {
	if cell[0] == 0 {
		code, rest, _ := strings.Cut(cell[1:], "\x00")
		return c.Resolve(list, code), rest
	}
	id, size := binary.Uvarint([]byte(cell[:min(len(cell), binary.MaxVarintLen32)]))
	return c.byID[id], cell[size:]
}
