package resolvers

import (
	"context"
	"strconv"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

// newRecord stands for the key of the record that a mutation creates.
var newRecord = register.Key{ID: -1}

func (r mutationResolver) propose(ctx context.Context, options *model.ProposalOptions, proposal request.Proposal) (*requestsPayload, error) {
	if err := checkProposalSize(len(proposal.Items)); err != nil {
		return refusedWith(ctx, err)
	}
	proposal.Options = proposalOptions(options)
	outcome, err := r.Requests.Propose(ctx, proposal)
	return r.requestsPayload(ctx, outcome, err)
}

func checkProposalSize(changes int) error {
	if changes > request.MaxIDs {
		return fault.New(fault.LimitExceeded, "A mutation proposes at most %d changes. Upload a spreadsheet for more.", request.MaxIDs)
	}
	return nil
}

func (r mutationResolver) proposeWhole(ctx context.Context, options *model.ProposalOptions, items ...request.Item) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Items: items, Indivisible: true})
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
	var items []request.Item
	for _, operation := range operations {
		table, key, err := recordNamed(*operation.Record)
		if err != nil {
			return refusedWith(ctx, err)
		}
		switch values := proposedValues(operation.Changes); operation.Action {
		case model.ChangeOperationActionCreate:
			items = append(items, request.Create(table, key, values...))
		case model.ChangeOperationActionEdit:
			items = append(items, request.Edits(table, key, values...)...)
		case model.ChangeOperationActionRemove:
			items = append(items, request.Remove(table, key))
		}
	}
	return r.propose(ctx, options, request.Proposal{Items: items, Indivisible: indivisible})
}

func (r mutationResolver) CreateEstablishment(ctx context.Context, values []*model.FieldChangeInput, centreURN *int, options *model.ProposalOptions) (*requestsPayload, error) {
	proposal := request.Proposal{Items: []request.Item{request.Create(register.Establishments, newRecord, proposedValues(values)...)}}
	if centreURN != nil {
		proposal.Intent = request.Link{Key: register.Key{ID: newRecord.ID, Other: *centreURN}, Type: register.LinkChildrensCentre}
	}
	return r.propose(ctx, options, proposal)
}

func (r mutationResolver) CloseEstablishment(ctx context.Context, urn int, closeDate register.Date, reason *string, options *model.ProposalOptions) (*requestsPayload, error) {
	field, key := register.EstablishmentField, register.Key{ID: urn}
	items := []request.Item{request.Edit(register.Establishments, key, field.CloseDate.Name, string(closeDate))}
	if reason != nil {
		items = append(items, request.Edit(register.Establishments, key, field.ReasonClosed.Name, *reason))
	}
	return r.proposeWhole(ctx, options, items...)
}

func (r mutationResolver) LinkRecords(
	ctx context.Context, link model.RecordInput, linkType string, reverseType *string, date *register.Date, oneWay bool, options *model.ProposalOptions,
) (*requestsPayload, error) {
	table, key, _ := recordNamed(link)
	if table != register.Links && table != register.GroupLinks {
		return refusedWith(ctx, fault.Invalid("link", "Give urn and linkedUrn, or uid and linkedUid."))
	}
	return r.propose(ctx, options, request.Proposal{Intent: request.Link{
		OfGroups: table == register.GroupLinks, Key: key, Type: linkType, ReverseType: valueOrZero(reverseType), Date: valueOrZero(date), OneWay: oneWay,
	}})
}

func (r mutationResolver) UnlinkRecords(ctx context.Context, link model.RecordInput, oneWay bool, options *model.ProposalOptions) (*requestsPayload, error) {
	switch table, key, _ := recordNamed(link); table {
	case register.Memberships:
		return r.proposeWhole(ctx, options, request.Remove(table, key))
	case register.Links, register.GroupLinks:
		return r.propose(ctx, options, request.Proposal{Intent: request.Unlink{OfGroups: table == register.GroupLinks, Key: key, OneWay: oneWay}})
	default:
		return refusedWith(ctx, fault.Invalid("link", "Give urn and linkedUrn, uid and linkedUid, or urn and uid."))
	}
}

func joining(uid int, member model.GroupMemberInput) request.Join {
	return request.Join{URN: member.URN, UID: uid, Date: valueOrZero(member.JoinedDate), AsLead: member.IsLeadCentre}
}

func (r mutationResolver) CreateGroup(
	ctx context.Context, values []*model.FieldChangeInput, members []*model.GroupMemberInput, options *model.ProposalOptions,
) (*requestsPayload, error) {
	if err := checkProposalSize(len(members)); err != nil {
		return refusedWith(ctx, err)
	}
	founding := request.Found{Values: proposedValues(values)}
	for _, member := range members {
		founding.Members = append(founding.Members, joining(0, *member))
	}
	return r.propose(ctx, options, request.Proposal{Intent: founding})
}

func (r mutationResolver) CloseGroup(ctx context.Context, uid int, closeDate register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.proposeWhole(ctx, options, request.Edit(register.Groups, register.Key{ID: uid}, register.GroupField.CloseDate.Name, string(closeDate)))
}

func (r mutationResolver) AddGroupMember(ctx context.Context, uid int, member model.GroupMemberInput, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Intent: joining(uid, member)})
}

func (r mutationResolver) RemoveGroupMember(ctx context.Context, uid, urn int, leftDate *register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Intent: request.Leave{URN: urn, UID: uid, Date: valueOrZero(leftDate)}})
}

func (r mutationResolver) AppointGovernor(ctx context.Context, body model.RecordInput, values []*model.FieldChangeInput, options *model.ProposalOptions) (*requestsPayload, error) {
	table, key, _ := recordNamed(body)
	if table != register.Establishments && table != register.Groups {
		return refusedWith(ctx, fault.Invalid("body", "Give either urn or uid."))
	}
	governed := request.Value{Field: table.Fields[0].Name, Text: strconv.Itoa(key.ID)}
	return r.proposeWhole(ctx, options, request.Create(register.Governors, newRecord, append(proposedValues(values), governed)...))
}

func (r mutationResolver) EndGovernor(ctx context.Context, gid int, termEndDate register.Date, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.proposeWhole(ctx, options, request.Edit(register.Governors, register.Key{ID: gid}, register.GovernorField.TermEndDate.Name, string(termEndDate)))
}

func (r mutationResolver) ReplaceGovernor(
	ctx context.Context, gid int, termEndDate register.Date, values []*model.FieldChangeInput, continueUntil *register.Date, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Intent: request.Replace{
		GID: gid, EndDate: termEndDate, Successor: proposedValues(values), ContinueUntil: valueOrZero(continueUntil),
	}})
}

func (r mutationResolver) ShareGovernor(
	ctx context.Context, gid int, urns []int, appointedDate, termEndDate *register.Date, options *model.ProposalOptions,
) (*requestsPayload, error) {
	if err := checkProposalSize(len(urns)); err != nil {
		return refusedWith(ctx, err)
	}
	return r.propose(ctx, options, request.Proposal{Intent: request.Share{
		GID: gid, URNs: urns, AppointedDate: valueOrZero(appointedDate), TermEndDate: valueOrZero(termEndDate),
	}})
}

func (r mutationResolver) DeleteGovernor(ctx context.Context, gid int, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.proposeWhole(ctx, options, request.Remove(register.Governors, register.Key{ID: gid}))
}

func (r mutationResolver) ReverseChangeRequests(ctx context.Context, ids []string, setID *string, options *model.ProposalOptions) (*requestsPayload, error) {
	selection, err := requestSelection(ids, setID)
	if err != nil {
		return refusedWith(ctx, err)
	}
	return r.propose(ctx, options, request.Proposal{Intent: request.Reverse{Selection: selection}})
}

func (r mutationResolver) ReverseHistoryEntry(ctx context.Context, id string, options *model.ProposalOptions) (*requestsPayload, error) {
	position, err := historyPosition("id", id)
	if err != nil {
		return refusedWith(ctx, err)
	}
	return r.propose(ctx, options, request.Proposal{Intent: request.ReverseEntry{Position: position}})
}
