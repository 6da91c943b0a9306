package importer

import (
	"slices"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// kind is a sort of official file.
type kind struct {
	table *register.Table
	// marks are the columns by which it is known. Each is a list of spellings.
	marks [][]string
	// lacks are columns that it does not have.
	lacks []string
	// groupTypes, if set, limits the scope of a file of memberships to these and any others that it holds.
	groupTypes []string
}

var academyTrustTypes = []string{register.GroupMultiAcademyTrust, register.GroupSingleAcademyTrust, register.GroupSecureAcademyTrust}

// kinds are tried in order, because the files of relations also have the columns of what they relate.
var kinds = []*kind{
	{table: register.Governors, marks: [][]string{{"GID"}}},
	{table: register.Links, marks: [][]string{{"URN"}, {"LinkURN"}}},
	{table: register.Memberships, marks: [][]string{{"URN"}, {"Linked UID"}}, groupTypes: append([]string{register.GroupSponsor}, academyTrustTypes...)},
	{table: register.Memberships, marks: [][]string{{"URN"}, {"Group UID"}, {"Date Left Group"}}, groupTypes: academyTrustTypes},
	{table: register.Memberships, marks: [][]string{{"URN"}, {"Group UID"}}},
	{table: register.GroupLinks, marks: [][]string{{"Group UID"}, register.GroupLinkField.LinkedUID.Headers}},
	{table: register.Groups, marks: [][]string{{"Group UID"}, {"Group Name"}}},
	{table: register.Establishments, marks: [][]string{{"URN"}, {"EstablishmentName"}}, lacks: []string{"UID", "Linked URN"}},

	// These go by the fields' other headings, which do not tell one file of memberships from another.
	{table: register.Links, marks: [][]string{{"URN"}, headingsOf(register.LinkField.LinkedURN)}},
	{table: register.Memberships, marks: [][]string{{"URN"}, {"UID"}, headingsOf(register.MembershipField.JoinedDate)}, groupTypes: academyTrustTypes},
	{table: register.GroupLinks, marks: [][]string{{"UID"}, headingsOf(register.GroupLinkField.LinkedUID)}},
	{table: register.Establishments, marks: [][]string{{"URN"}, headingsOf(register.EstablishmentField.Name)}},
	{table: register.Groups, marks: [][]string{{"Group UID", "UID"}, headingsOf(register.GroupField.Name)}, lacks: []string{"URN"}},
}

// header finds columns by name, whatever their letter case, spacing and punctuation.
type header []string

func newHeader(names []string) header {
	h := make(header, len(names))
	for i, name := range names {
		h[i] = typed.Key(name)
	}
	// Until 2019 the column that now names the inspectorate named the one for British schools overseas.
	if old := h.find("Inspectorate (name)"); old >= 0 && h.find("BSOInspectorateName (name)") < 0 {
		if overseas := h.find("InspectorateName (name)"); overseas >= 0 {
			h[overseas] = typed.Key("BSOInspectorateName (name)")
		}
		h[old] = typed.Key("InspectorateName (name)")
	}
	return h
}

// find returns the position of the first of the spellings that the header has, or -1.
func (h header) find(spellings ...string) int {
	for _, spelling := range spellings {
		if at := slices.Index(h, typed.Key(spelling)); at >= 0 {
			return at
		}
	}
	return -1
}

func (h header) kind() *kind {
	for _, k := range kinds {
		if h.find(k.lacks...) < 0 && !slices.ContainsFunc(k.marks, func(spellings []string) bool { return h.find(spellings...) < 0 }) {
			return k
		}
	}
	return nil
}

// isShort tells the layouts in which only part of the establishments are published. Our modern files add a status code to them.
func (h header) isShort() bool {
	return h.find("EstablishmentStatus (code)") < 0 || h.find("IsOpen") >= 0 && h.find("LastChangedDate") < 0
}

func isHeader(names []string) bool { return newHeader(names).kind() != nil }
