package resolvers

import (
	"context"
	"strconv"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
)

// newRecord stands for the key of the record that a mutation creates.
var newRecord = register.Key{ID: -1}

func (r mutationResolver) propose(ctx context.Context, options *model.ProposalOptions, proposal request.Proposal) (*requestsPayload, error) {
	size := 0
	for _, change := range proposal.Changes {
		if size++; change.Action == workflow.ActionUpdate {
			size += len(change.Edits) - 1
		}
	}
	if err := checkProposalSize(size); err != nil {
		return refusedWith(ctx, err)
	}
	proposal.Options = proposalOptions(options)
	outcome, err := r.Requests.Propose(ctx, proposal)
	return r.requestsPayload(ctx, outcome, err)
}

func (r mutationResolver) intend(ctx context.Context, options *model.ProposalOptions, wanted request.Intent) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Intent: wanted})
}

func checkProposalSize(changes int) error {
	if changes > request.MaxIDs {
		return fault.New(fault.LimitExceeded, "A mutation proposes at most %d changes. Upload a spreadsheet for more.", request.MaxIDs)
	}
	return nil
}

func (r mutationResolver) proposeWhole(ctx context.Context, options *model.ProposalOptions, changes ...workflow.Change) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Changes: changes, Indivisible: true})
}

func (r mutationResolver) ProposeChangeRequests(
	ctx context.Context, record model.RecordInput, changes []*model.FieldChangeInput, indivisible bool, options *model.ProposalOptions,
) (*requestsPayload, error) {
	edit := &model.ChangeOperationInput{Action: model.ChangeOperationActionEdit, Record: &record, Changes: changes}
	return r.ProposeChangeSet(ctx, []*model.ChangeOperationInput{edit}, indivisible, options)
}

func (r mutationResolver) ProposeChangeSet(
	ctx context.Context, operations []*model.ChangeOperationInput, indivisible bool, options *model.ProposalOptions,
) (*requestsPayload, error) {
	var changes []workflow.Change
	for _, operation := range operations {
		table, key, err := recordNamed(*operation.Record)
		if err != nil {
			return refusedWith(ctx, err)
		}
		switch values := edits(table, operation.Changes); operation.Action {
		case model.ChangeOperationActionCreate:
			changes = append(changes, workflow.Create(table, key, values...))
		case model.ChangeOperationActionEdit:
			changes = append(changes, workflow.Update(table, key, values...))
		case model.ChangeOperationActionRemove:
			changes = append(changes, workflow.Withdraw(table, key))
		}
	}
	return r.propose(ctx, options, request.Proposal{Changes: changes, Indivisible: indivisible})
}

func (r mutationResolver) CreateEstablishment(ctx context.Context, values []*model.FieldChangeInput, centreURN *int, options *model.ProposalOptions) (*requestsPayload, error) {
	proposal := request.Proposal{Changes: []workflow.Change{workflow.Create(register.Establishments, newRecord, edits(register.Establishments, values)...)}}
	if centreURN != nil {
		proposal.Intent = intent.Link{Key: register.Key{ID: newRecord.ID, Other: *centreURN}, Type: register.LinkChildrensCentre}
	}
	return r.propose(ctx, options, proposal)
}

func (r mutationResolver) CloseEstablishment(ctx context.Context, urn int, closeDate register.Date, reason *string, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.Close{ID: urn, Date: closeDate, Reason: reason})
}

func (r mutationResolver) LinkRecords(
	ctx context.Context, link model.RecordInput, linkType string, reverseType *string, date *register.Date, oneWay bool, options *model.ProposalOptions,
) (*requestsPayload, error) {
	table, key, _ := recordNamed(link)
	if table != register.Links && table != register.GroupLinks {
		return refusedWith(ctx, fault.Invalid("link", "Give urn and linkedUrn, or uid and linkedUid."))
	}
	return r.intend(ctx, options, intent.Link{
		OfGroups: table == register.GroupLinks, Key: key, Type: linkType, ReverseType: valueOrZero(reverseType), Date: valueOrZero(date), OneWay: oneWay,
	})
}

func (r mutationResolver) UnlinkRecords(ctx context.Context, link model.RecordInput, oneWay bool, options *model.ProposalOptions) (*requestsPayload, error) {
	switch table, key, _ := recordNamed(link); table {
	case register.Memberships:
		return r.proposeWhole(ctx, options, workflow.Withdraw(table, key))
	case register.Links, register.GroupLinks:
		return r.intend(ctx, options, intent.Unlink{OfGroups: table == register.GroupLinks, Key: key, OneWay: oneWay})
	default:
		return refusedWith(ctx, fault.Invalid("link", "Give urn and linkedUrn, uid and linkedUid, or urn and uid."))
	}
}

func joining(uid int, member model.GroupMemberInput) intent.Join {
	return intent.Join{URN: member.URN, UID: uid, Date: valueOrZero(member.JoinedDate), AsLead: member.IsLeadCentre}
}

func (r mutationResolver) CreateGroup(
	ctx context.Context, values []*model.FieldChangeInput, members []*model.GroupMemberInput, options *model.ProposalOptions,
) (*requestsPayload, error) {
	if err := checkProposalSize(len(members)); err != nil {
		return refusedWith(ctx, err)
	}
	founding := intent.Found{Values: edits(register.Groups, values)}
	for _, member := range members {
		founding.Members = append(founding.Members, joining(0, *member))
	}
	return r.intend(ctx, options, founding)
}

func (r mutationResolver) CloseGroup(ctx context.Context, uid int, closeDate register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.Close{OfGroup: true, ID: uid, Date: closeDate})
}

func (r mutationResolver) AddGroupMember(ctx context.Context, uid int, member model.GroupMemberInput, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, joining(uid, member))
}

func (r mutationResolver) RemoveGroupMember(ctx context.Context, uid, urn int, leftDate *register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.Leave{URN: urn, UID: uid, Date: valueOrZero(leftDate)})
}

func (r mutationResolver) AppointGovernor(ctx context.Context, body model.RecordInput, values []*model.FieldChangeInput, options *model.ProposalOptions) (*requestsPayload, error) {
	table, key, _ := recordNamed(body)
	if table != register.Establishments && table != register.Groups {
		return refusedWith(ctx, fault.Invalid("body", "Give either urn or uid."))
	}
	governed := workflow.Named(register.Governors, table.Fields[0].Name, strconv.Itoa(key.ID))
	return r.proposeWhole(ctx, options, workflow.Create(register.Governors, newRecord, append(edits(register.Governors, values), governed)...))
}

func (r mutationResolver) EndGovernor(ctx context.Context, gid int, termEndDate register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.End{GID: gid, Date: termEndDate})
}

func (r mutationResolver) ReplaceGovernor(
	ctx context.Context, gid int, termEndDate register.Date, values []*model.FieldChangeInput, continueUntil *register.Date, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.Replace{
		GID: gid, EndDate: termEndDate, Successor: edits(register.Governors, values), ContinueUntil: valueOrZero(continueUntil),
	})
}

func (r mutationResolver) ShareGovernor(
	ctx context.Context, gid int, urns []int, appointedDate, termEndDate *register.Date, options *model.ProposalOptions,
) (*requestsPayload, error) {
	if err := checkProposalSize(len(urns)); err != nil {
		return refusedWith(ctx, err)
	}
	return r.intend(ctx, options, intent.Share{
		GID: gid, URNs: urns, AppointedDate: valueOrZero(appointedDate), TermEndDate: valueOrZero(termEndDate),
	})
}

func (r mutationResolver) DeleteGovernor(ctx context.Context, gid int, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.proposeWhole(ctx, options, workflow.Withdraw(register.Governors, register.Key{ID: gid}))
}

func (r mutationResolver) ReviseChangeRequest(ctx context.Context, id string, changes []*model.FieldChangeInput, options *model.ProposalOptions) (*requestsPayload, error) {
	n, err := requestID("id", id)
	if err != nil {
		return refusedWith(ctx, err)
	}
	return r.intend(ctx, options, request.Revise{ID: n, Edits: edits(new(register.Table), changes)})
}

func (r mutationResolver) ReverseChangeRequests(ctx context.Context, ids []string, setID *string, options *model.ProposalOptions) (*requestsPayload, error) {
	selection, err := requestSelection(ids, setID)
	if err != nil {
		return refusedWith(ctx, err)
	}
	return r.intend(ctx, options, intent.Reverse{Selection: selection})
}

func (r mutationResolver) ReverseHistoryEntry(ctx context.Context, id string, options *model.ProposalOptions) (*requestsPayload, error) {
	position, err := historyPosition("id", id)
	if err != nil {
		return refusedWith(ctx, err)
	}
	return r.intend(ctx, options, intent.ReverseEntry{Position: position})
}
