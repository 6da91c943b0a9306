package register

// Codes in [GroupTypes] that the register acts on.
const (
	GroupFederation                   = "01"
	GroupFoundationTrust              = "02"
	GroupSponsor                      = "05"
	GroupMultiAcademyTrust            = "06"
	GroupChildrensCentres             = "08"
	GroupChildrensCentreCollaboration = "09"
	GroupSingleAcademyTrust           = "10"
	GroupSecureAcademyTrust           = "11"
)

// The codes in [GroupStatuses].
const (
	GroupOpen            = "OPEN"
	GroupClosed          = "CLOSED"
	GroupProposedToOpen  = "PROPOSED_TO_OPEN"
	GroupProposedToClose = "PROPOSED_TO_CLOSE"
	GroupCreatedInError  = "CREATED_IN_ERROR"
)

// IsAcademyTrustType reports whether groups of that type are companies that run academies.
func IsAcademyTrustType(code string) bool {
	return code == GroupMultiAcademyTrust || code == GroupSingleAcademyTrust || code == GroupSecureAcademyTrust
}

// IsOpenGroupStatus reports whether a group with that status is operating.
func IsOpenGroupStatus(code string) bool { return code == GroupOpen || code == GroupProposedToClose }

// IsOpen reports whether the group is operating.
func (r *Group) IsOpen() bool { return IsOpenGroupStatus(formatCode(r.Status())) }

// Covers reports whether a day is within the membership's dates, both of which count. A missing date sets no bound.
func (r *Membership) Covers(day Date) bool {
	return r.Date(MembershipField.JoinedDate) <= day && (r.IsNull(MembershipField.LeftDate) || day <= r.Date(MembershipField.LeftDate))
}
