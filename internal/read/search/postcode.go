package search

import (
	"context"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

// postcode is a UK postcode in lower case, or the start of one.
type postcode struct{ district, inward string }

// parsePostcode reads folded words as a postcode, sector or district. Spacing matters only where
// it is all that tells a sector from a district, as in "LS1 2" and "LS12".
func parsePostcode(words []string) (postcode, bool) {
	compact := strings.Join(words, "")
	if len(compact) > len("sw1a1aa") || !hasDigit(compact) {
		return postcode{}, false
	}
	district, inward, isSplit := typed.SplitPostcode(compact)
	if isSplit && (len(inward) == 3 || inward == words[len(words)-1]) {
		return postcode{district, inward}, true
	}
	if typed.IsPostcodeDistrict(compact) {
		return postcode{district: compact}, true
	}
	return postcode{district, inward}, isSplit
}

// mayStartPostcode rules out nearly every word, many times faster than [parsePostcode].
func mayStartPostcode(word string) bool {
	return len(word) >= 2 && len(word) <= len("sw1a1aa") && word[0] >= 'a' && hasDigit(word[:min(len(word), 3)])
}

func (p postcode) isWhole() bool { return len(p.inward) == 3 }

func (p postcode) sector() postcode { return postcode{p.district, p.inward[:min(1, len(p.inward))]} }

// wider returns SW1 for SW1A, as central London's districts are divided. Others are their own.
func (p postcode) wider() string { return strings.TrimRightFunc(p.district, unicode.IsLetter) }

func (p postcode) term() string { return strings.TrimSpace(p.district + " " + p.inward) }

// terms returns the indexed terms that together cover the postcode.
func (p postcode) terms() []string {
	if len(p.inward) != 2 {
		return []string{p.term()}
	}
	var terms []string
	for letter := 'a'; letter <= 'z'; letter++ {
		terms = append(terms, p.term()+string(letter))
	}
	return terms
}

// postcodeTerms returns the terms under which a stored postcode is indexed.
func postcodeTerms(text string) []string {
	words := strings.Fields(fold(text))
	p, ok := parsePostcode(words)
	if !ok {
		return words
	}
	return []string{p.wider(), p.district, p.sector().term(), p.term()}
}

// Directory knows where postcodes are.
type Directory interface {
	// Position takes a whole postcode, in capitals and with its space.
	Position(ctx context.Context, postcode string) (position Point, found bool, err error)
}

// Precision says how a search's origin was found.
type Precision string

// The precisions, from best to worst.
const (
	PrecisionPoint    Precision = "POINT"
	PrecisionPostcode Precision = "POSTCODE"
	PrecisionSector   Precision = "SECTOR"
	PrecisionDistrict Precision = "DISTRICT"
	PrecisionTown     Precision = "TOWN"
)

// Origin is the place from which distances are measured.
type Origin struct {
	Point
	Precision Precision
}

// IsApproximate reports whether the centre of a wider area stands in for the place asked for.
func (o *Origin) IsApproximate() bool {
	return o.Precision == PrecisionSector || o.Precision == PrecisionDistrict
}

// locate asks the directory, if there is one, and then falls back on the centre of the
// establishments that share the postcode, its sector or its district.
func (x *Index) locate(ctx context.Context, directory Directory, text string) (*Origin, error) {
	const argument = "filter.near.postcode"
	if err := checkText(argument, text); err != nil {
		return nil, err
	}
	p, ok := parsePostcode(strings.Fields(fold(text)))
	if !ok {
		return nil, fault.Invalid(argument, "%s: %q is not a UK postcode, such as LS6 2AB or LS6", argument, text)
	}
	if p.isWhole() && directory != nil {
		position, found, err := directory.Position(ctx, strings.ToUpper(p.term()))
		if err != nil {
			return nil, fmt.Errorf("look up a postcode: %w", err)
		}
		if found {
			return &Origin{position, PrecisionPostcode}, nil
		}
	}
	if origin := x.centreOfPostcode(p); origin != nil {
		return origin, nil
	}
	return nil, unknownPlace(argument, "no position is known for %s or its district", strings.ToUpper(p.term()))
}

func unknownPlace(argument, format, place string) error {
	return &fault.Error{Code: fault.UnknownPlace, Field: argument, Message: argument + ": " + fmt.Sprintf(format, place)}
}

// postcodeArea is the establishments that share a postcode, or a part of one.
type postcodeArea struct {
	slots     posting
	precision Precision
}

// areasOf yields the ever wider areas of a postcode that have establishments.
func (x *Index) areasOf(p postcode) iter.Seq[postcodeArea] {
	return func(yield func(postcodeArea) bool) {
		offer := func(term string, precision Precision) bool {
			slots := x.establishments.postcodes.of(term)
			return slots.isEmpty() || yield(postcodeArea{slots, precision})
		}
		_ = (!p.isWhole() || offer(p.term(), PrecisionPostcode)) && (p.inward == "" || offer(p.sector().term(), PrecisionSector)) &&
			offer(p.district, PrecisionDistrict) && offer(p.wider(), PrecisionDistrict)
	}
}

// centreOfPostcode returns the centre of the narrowest of its areas that has a position, or nil.
func (x *Index) centreOfPostcode(p postcode) *Origin {
	for area := range x.areasOf(p) {
		var mean meanPoint
		area.slots.each(func(slot uint32) {
			if f := x.facts.at(slot); f.isPlaced {
				mean.add(f.position)
			}
		})
		if mean.count > 0 {
			return &Origin{mean.point(), area.precision}
		}
	}
	return nil
}
