package validate

import "github.com/gias-register/gias/internal/register"

// Each pair is a type of link and its usual reverse.
var reverseLinks = [][2]string{
	{register.LinkPredecessor, register.LinkSuccessor}, {"1L", "6"}, {"6.1", "6.2"}, {"1F", "2F"}, {"4", "5"},
	{"2K", "2K"}, {register.LinkChildrensCentre, register.LinkChildrensCentre},
}

// ReverseLinkType returns the code of the link that usually leads back, or "" if no type dependably does.
func ReverseLinkType(code string) string {
	for _, pair := range reverseLinks {
		for i, end := range pair {
			if end == code {
				return pair[1-i]
			}
		}
	}
	return ""
}

func (t *trial) checkLink(r *record) {
	kind, to := r.table.Field("type"), r.table.Fields[1]
	if !r.isRemoved {
		t.require(r, kind)
	}
	if r.isCreated && r.key.ID == r.key.Other {
		t.refuse(r, fields{to}, "A record cannot be linked to itself.")
	}
	if r.table != register.Links {
		return
	}
	ends := []*record{t.get(register.Establishments, r.key.ID), t.get(register.Establishments, r.key.Other)}
	if r.exists() && r.changed(kind) && r.get(kind) == register.LinkChildrensCentre {
		from, to := ends[0].get(establishment.Type), ends[1].get(establishment.Type)
		if from == to || !register.IsChildrensCentreType(from) || !register.IsChildrensCentreType(to) {
			t.refuse(r, fields{kind}, "A children's centre link joins a centre and a linked site.")
		}
	}
	if r.was(kind) != register.LinkChildrensCentre || r.exists() && !r.changed(kind) {
		return
	}
	for _, end := range ends {
		if end.get(establishment.Type) == typeLinkedSite && !isEnding(end) && !t.hasCentre(end) {
			t.refuse(r, fields{kind}, "%s is a linked site, and needs a link to a children's centre.", end)
		}
	}
}
