# A model-made translation of en.ftl.

## The frame

tabs = 制作内容
tab-figure = 插图
tab-positions = 所有位置
tab-handout = 练习纸
tab-check = 检查
undo = 撤销
redo = 重做
open = 打开…
result = 结果
controls = 设置
working = 处理中…
page = 页
previous = 上一页
next = 下一页
remove = 移除
view = 显示内容
more = 更多

## Saving

save = 保存
saved = 已保存 { $name }
page-to-play = 互动网页
format = 格式
cancel = 取消
copy = 复制
copied = 图片已复制到剪贴板。
not-copied = 无法复制，请改为保存。
source = 配方与命令
recipe = 配方。命令的所有选项都可以写在这里。
save-recipe = 保存配方
save-style = 保存样式

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = 这样不行。
error-Limit = 太大了。
error-Io = 缺少文件。请打开它或拖到这里。
error-Impossible = 这是做不到的。
error-GaveUp = 搜索没有结果。
error-TooLarge = 这对浏览器来说太大了，安装后的命令可以完成。
error-WrongCommand = 这里不能使用该命令。
control = “{ $name }”
control-with-value = “{ $name }”（{ $value }）
place-line = 第 { $number } 行，{ $key }
place-part = 第 { $number } 部分
cannot-start = 工作室无法在此启动。请用较新的 Chrome、Edge、Firefox 或 Safari 打开。
font-needed = 有些字需要字体文件。Windows 上的中文字体是 msyh.ttc，Mac 上可用 Arial Unicode.ttf。字体通常位于：
font-choose = 选择字体文件…

## Figures

gallery = 可选的插图
figure-draw = 棋盘
figure-steps = 步骤
figure-explain-induction = 归纳
figure-explain-tree = 递归树
figure-explain-recurrence = 递推
figure-explain-blocks = 分块
figure-explain-why = 为何不行
figure-explain-pieces = 骨牌
figure-explain-base-cases = 基础情形
figure-explain-rep-tile = 自相似
figure-lecture-hanoi = 汉诺塔
figure-lecture-merge-sort = 归并排序
figure-lecture-permutations = 全排列
figure-lecture-queens = 皇后
tools = 点击的作用
tool-defect = 移动缺口
tool-defects = 更多缺口
tool-shape = 形状
tool-tile = 骨牌
tool-label = 标签
tool-dot = 圆点
tool-region = 边框
tool-block = 色块
tool-brace = 括号
tool-arrow = 箭头
help-defect = 点击或拖动以移动特殊方格。
help-defects = 涂出更多特殊方格，或擦除它们。
help-shape = 从棋盘上涂掉方格，或涂回来。
help-tile = 点三个方格固定一块骨牌，再点它即可取消。
help-point = 点击一个方格，然后在列表中填写文字。
help-drag = 从一个方格拖到另一个，或依次点击两者。
board-keys = 棋盘。方向键移动，Enter 选择。
square = 第 { $row } 行第 { $col } 列
mark-text = 文字
draw-unsolved = 画出未解的棋盘
show-why = 显示理由
panels = 分图
all-panels = 全部
add-panel = 添加分图
another = 换一个
rows = 行数
columns = 列数
made-for = 用途
preset-free = 自动
preset-slide = 幻灯片
preset-column = 文章栏
preset-web = 网页
look = 外观
words = 文字
exact-size = 尺寸与排列

## Every position

view-sheet = 所有覆盖
view-works = 哪些可行
view-count = 有多少种
view-batch = 每个位置一个文件
save-zip = 全部保存为 zip

## Handouts

kinds = 每位学生的页面
handout-ladder = 从小棋盘到大棋盘
handout-ladder-help = 引出证明的思路
handout-cutout = 剪下来拼
handout-cutout-help = 棋盘和骨牌
handout-pencil = 用笔画
handout-pencil-help = 每页六个
handout-unique = 只有一种盖法
handout-unique-help = 逻辑题，分三个难度
handout-possible = 哪些棋盘能覆盖？
handout-possible-help = 有的不能，请学生说明理由
handout-trace = 跟踪递归过程
handout-trace-help = 用于大学课程：调用、调用树和递推式
handout-which = 可以缺哪一格？
handout-which-help = 探究一个棋盘
sheets = 练习纸
key = 答案
guide = 教师指南
save-sheets = 保存练习纸
save-key = 保存答案
save-guide = 保存指南
other-puzzles = 换一批题
names-help = 每行一个姓名，或从表格粘贴
names-file = 选择或拖入 CSV 或工作簿…
names-private = 姓名只保存在这个浏览器中，不会发送到任何地方。
second-column = 再加上
has-headings = 第一行是标题
pupils = 已读取 { $count } 位学生

## Checking

check-paste = 粘贴程序的输出
check-valid = 覆盖正确。
check-faults = 错误：{ $count } 处

## Options, by their keys

option-size = 大小
option-mark = 标记
option-lang = 语言
option-caption = 分图说明
option-by = 每一步放置
option-discs = 圆盘数
option-values = 要排序的数
option-of = 要排列的字母
option-overview = 只看思路
option-search = 显示搜索过程
option-unsolved = 不给出解
option-shuffle = 随机的覆盖
option-puzzle = 做成谜题
option-up-to-symmetry = 略去对称的位置
option-theme = 主题
option-palette = 配色
option-colouring = 着色方式
option-labels = 骨牌上
option-axes = 坐标
option-grid = 网格线
option-chequer = 黑白格
option-quadrants = 递归的分割线
option-hatch = 用图案代替颜色
option-title = 标题
option-captions = 说明文字
option-alt = 供读屏软件使用的描述
option-math = 美元符号之间是公式
option-width = 宽度
option-height = 高度
option-text-size = 文字大小
option-cell = 方格边长
option-layout = 排列方式
option-columns = 每行分图数
option-one-based = 行列从 1 开始编号
option-difficulty = 难度（轮流分配）
option-paper = 纸张
option-names = 姓名
option-copies = 或不带姓名的份数
option-name-column = 姓名所在列
option-level-column = 难度所在列
option-encoding = 编码
option-list-rows = 学生所在行
option-list-sheet = 工作表
option-per-page = 每页棋盘数
option-duplex = 双面打印

## Their values

word-default = –
word-none = 无
word-tile = 一块骨牌
word-level = 层
word-easy = 简单
word-medium = 中等
word-hard = 困难
word-light = 浅色
word-dark = 深色
word-auto = 自动
word-print = 黑白
word-classic = 经典
word-bold = 鲜艳
word-ocean = 海洋
word-orchard = 果园
word-pastel = 柔和
word-grey = 灰色
word-four = 四种颜色
word-three = 三种颜色
word-corners = 四色，角上也不同
word-orientation = 朝向
word-number = 编号
word-index = 数字
word-chess = 国际象棋式
word-panels = 并排
word-frames = 逐帧
