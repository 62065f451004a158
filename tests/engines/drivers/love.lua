-- Draws each scene of orders.lua into a canvas, and saves its picture. The mouse is played by this file.
local orders = require("orders")
local pointer, is_down

function love.mouse.getPosition() return unpack(pointer) end
function love.mouse.isDown() return is_down end

local function value_of(change)
  local items = {}
  for index, row in ipairs(change.rows) do items[index] = #row > 1 and row or row[1] end
  if change.kind == "bool" then return items[1] > 0 end
  return change.kind == "list" and items or items[1]
end

local function texture_of(order)
  if order.texture == "" then return nil end
  local file = assert(io.open(order.texture, "rb"))
  return love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), "texture.png"))
end

local function draw_bare(order)
  local shader = love.graphics.newShader("effects/" .. order.stem .. ".frag")
  if shader:hasUniform("u_time") then shader:send("u_time", order.times[2]) end
  if shader:hasUniform("u_mouse") then shader:send("u_mouse", order.mouse_uv) end
  love.graphics.setShader(shader)
  love.graphics.draw(love.graphics.newImage(love.image.newImageData(1, 1)), 0, 0, 0, unpack(order.size))
  love.graphics.setShader()
end

local function draw(order)
  local effect, texture = require("effects." .. order.stem).new(), texture_of(order)
  local x, y, width, height = unpack(order.region or {})
  local quad = x and love.graphics.newQuad(x, y, width, height, texture:getDimensions())
  for _, change in ipairs(order.changes) do effect.parameters[change.name] = value_of(change) end
  assert(not pcall(function() effect.parameters.misspelt = 1 end))
  pointer, is_down = order.click, true
  effect:update(order.times[1])
  love.graphics.setColorMask(false, false, false, false)
  effect:draw(0, 0, order.size[1], order.size[2], texture, quad)
  love.graphics.setColorMask()
  pointer = order.mouse
  effect:update(order.times[2] - order.times[1])
  effect:draw(0, 0, order.size[1], order.size[2], texture, quad)
end

function love.run()
  print(love.graphics.getRendererInfo(), love.graphics.isGammaCorrect())
  for _, scene in ipairs(orders.scenes) do
    local canvas = love.graphics.newCanvas(unpack(scene.size))
    love.graphics.setCanvas(canvas)
    love.graphics.setBlendMode("replace", "premultiplied")
    for _, order in ipairs(scene.sprites) do
      love.graphics.origin()
      love.graphics.translate(order.left + (order.is_turned and order.size[2] or 0), 0)
      love.graphics.rotate(order.is_turned and math.pi / 2 or 0)
      love.graphics.setColor(order.tint)
      if order.is_bare then draw_bare(order) else draw(order) end
    end
    love.graphics.setCanvas()
    local file = assert(io.open("seen/" .. scene.name .. ".png", "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
  end
  return function() return 0 end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end
