package search

import (
	"encoding/binary"
	"slices"
	"strings"
)

const (
	// blockSize trades the collector's work, an object a block, against an edit's, which copies one.
	blockSize = 64
	// maxUnsealed bounds what a first load holds twice.
	maxUnsealed = 4096
	offsetSize  = 4
)

// texts holds a string for each slot. Each block of them is one string, of offsets and then bytes, so
// there is nothing in it for the collector to follow. Copies of sealed texts share their unchanged blocks.
type texts struct {
	blocks   []string
	unsealed map[uint32]string
}

// at returns a slot's string, which is empty if none was set.
func (t *texts) at(slot uint32) string {
	if t.unsealed != nil {
		if text, ok := t.unsealed[slot]; ok {
			return text
		}
	}
	if int(slot/blockSize) >= len(t.blocks) || t.blocks[slot/blockSize] == "" {
		return ""
	}
	block := t.blocks[slot/blockSize]
	offsets := []byte(block[slot%blockSize*offsetSize:][:2*offsetSize])
	return block[binary.LittleEndian.Uint32(offsets):binary.LittleEndian.Uint32(offsets[offsetSize:])]
}

func (t *texts) set(slot uint32, text string) {
	if t.unsealed == nil {
		t.blocks, t.unsealed = slices.Clone(t.blocks), map[uint32]string{}
	}
	if t.unsealed[slot] = text; len(t.unsealed) >= maxUnsealed {
		t.flush()
	}
}

// seal ends an edit. It must come before the texts are copied.
func (t *texts) seal() {
	t.flush()
	t.unsealed = nil
}

func (t *texts) flush() {
	changed := map[uint32]bool{}
	for slot := range t.unsealed {
		changed[slot/blockSize] = true
	}
	for n := range changed {
		var items [blockSize]string
		for i := range items {
			items[i] = t.at(n*blockSize + uint32(i))
		}
		t.blocks = append(t.blocks, make([]string, max(0, int(n)+1-len(t.blocks)))...)
		t.blocks[n] = blockOf(items[:])
	}
	clear(t.unsealed)
}

func blockOf(items []string) string {
	end := (len(items) + 1) * offsetSize
	offsets := binary.LittleEndian.AppendUint32(make([]byte, 0, (blockSize+1)*offsetSize), uint32(end))
	for _, item := range items {
		end += len(item)
		offsets = binary.LittleEndian.AppendUint32(offsets, uint32(end))
	}
	var block strings.Builder
	block.Grow(end)
	block.Write(offsets)
	for _, item := range items {
		block.WriteString(item)
	}
	return block.String()
}
