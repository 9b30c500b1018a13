package assets

import "embed"

// Samples holds, in samples/, the actions that make each rule set's sample campaign.
//
//go:embed samples/*.jsonl
var Samples embed.FS
