-- Drives Neovim's own client, once the set-up lines have run, and writes down what it saw.
local PATIENCE = 100000
local seen = {}

local function await(what, condition)
  assert(vim.wait(PATIENCE, condition, 50), "Gave up waiting for " .. what)
end

local function buffer_text(name)
  return table.concat(vim.fn.getbufline(name, 1, "$"), "\n")
end

vim.cmd.edit("ague.malady")
await("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
local mistake = vim.diagnostic.get(0)[1]
seen.code = mistake.code
seen.underlined = vim.api.nvim_buf_get_text(0, mistake.lnum, mistake.col, mistake.end_lnum, mistake.end_col, {})[1]

vim.api.nvim_win_set_cursor(0, { mistake.lnum + 1, mistake.col + 2 })
local client = vim.lsp.get_clients({ bufnr = 0 })[1]
local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
local items = client:request_sync("textDocument/completion", place, PATIENCE, 0).result
seen.completions = vim.tbl_map(function(item) return item.label end, items)

vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })
await("the fix", function() return #vim.diagnostic.get(0) == 0 end)

vim.api.nvim_win_set_cursor(0, { mistake.lnum + 1, mistake.col + 2 })
vim.lsp.buf.rename("Vigour")
await("the rename", function() return buffer_text("%"):find("Vigour") ~= nil end)
vim.cmd("silent wall")

vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
